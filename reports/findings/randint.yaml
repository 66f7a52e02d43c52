op: randint
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [distribution/int64/law, output/int64/exception]
    summary: The bounds wrap to int32, even for int64.
    input: mindspore.ops.randint(-3, 2**40, (6,), dtype=int64)
    actual: "[-1, -2, -1, -2, -1, -1]"
    expected: draws with a mean of 5.5e11
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/exception
    summary: A bound beyond int32 raises, even for int64.
    input: paddle.randint(0, 2**40, [200, 500], dtype=int64)
    actual: "IndexError: (OutOfRange) Integer value 1099511627776 exceeds int32 range"
    expected: draws with a mean of 5.5e11
  - framework: torch
    versions: [2.13.0]
    findings: distribution/int64/law
    summary: A draw is the remainder of 64 random bits, which favours the low end of a range near 2^63.
    input: the share of draws of torch.randint(0, 3 * 2**61, [100000]) below 2**62
    actual: "0.749"
    expected: "0.667"
