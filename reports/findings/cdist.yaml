op: cdist
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.cdist([[0, 0, 0]], [[3, 4, 5]], 3.0) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.cdist(x, [[0, 0]]) at [[3e-9, 4e-9]] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: paddle.cdist(16 rows of [inf, 1], [[0, 0]]) in float32, in prim mode
    actual: "nan"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: >-
      mindspore.ops.cdist(x, y, inf) at x = [[-0.88281333, nan, 1.2637604, 0.20938043, -2.0578756]], y = [[2.491447,
      2.1708863, 2.8285837, -1.4835168, 2.882812]] in float32
    actual: "4.9406877"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: >-
      torch.cdist(x, y, p=inf, compute_mode='donot_use_mm_for_euclid_dist') at x = [[-0.88281333, nan, 1.2637604,
      0.20938043, -2.0578756]], y = [[2.491447, 2.1708863, 2.8285837, -1.4835168, 2.882812]] in float32
    actual: "4.9406877"
    expected: "nan"
