op: batch_norm
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/exception
    summary: With a bias but no weight, the second derivative raises.
    input: second derivative of batch_norm([[[1, 2, 4]]], None, None, bias=[0], training=True) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: epsilon is rounded to float32 for float64 input.
    input: batch_norm([[1]], [0], [0]) in float64
    actual: "316.2277700111307"
    expected: "316.2277660168379"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad2/*/exception, jvp/*/exception]
    summary: In training, differentiating the gradient raises an internal error.
    input: second derivative of batch_norm([[1], [2], [4]], [0], [1], [2], [0], training=True) by x
    actual: "ValueError: Required tensor shall not be nullptr"
    expected: "the second derivative"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: Running statistics that are strided views are not updated.
    input: "paddle.nn.functional.batch_norm(x, mean[1::2], var[1::2], training=True) in float32"
    actual: "the statistics as they were"
    expected: "statistics that have moved towards those of x"
