op: nanmean
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.nanmean(x, -1) with x of shape [2, 0] in float64
    actual: "2.441096269000391e+288 in one element"
    expected: "[nan, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float16/value", "grad/float16/value"]
    summary: In float16 the count of more than 65,504 elements overflows, so the mean and its gradient are zero.
    input: mindspore.ops.nanmean of 65,603 times 0.25 in float16
    actual: "0.0"
    expected: "0.25"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/overflow, output/float*/value]
    summary: dtype= converts only the result, so the sum is taken in the dtype of the input.
    input: "mindspore.ops.nanmean(x, -1, False, dtype=float32) with x = [67.7, 67.7, 67.7, 67.7, 67.7, 67.7, ...] of shape [1, 1540] (float16)"
    actual: "inf"
    expected: "67.6875"
  - framework: torch
    versions: [2.13.0]
    findings: output/float16/overflow
    summary: The sum is rounded to float16 before it is divided, so an ordinary mean overflows.
    input: torch.nanmean of 1,000 times 100 in float16
    actual: "inf"
    expected: "100"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/overflow
    summary: The sum is rounded to float16 before it is divided, so an ordinary mean overflows.
    input: mindspore.ops.nanmean of 1,000 times 100 in float16
    actual: "inf"
    expected: "100"
