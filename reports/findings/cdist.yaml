op: cdist
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: >-
      torch.cdist(x, y, p=inf, compute_mode='donot_use_mm_for_euclid_dist') at x = [[-0.88281333, nan, 1.2637604,
      0.20938043, -2.0578756]], y = [[2.491447, 2.1708863, 2.8285837, -1.4835168, 2.882812]] in float32
    actual: "4.9406877"
    expected: "nan"
