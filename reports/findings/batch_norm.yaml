op: batch_norm
defects:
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
