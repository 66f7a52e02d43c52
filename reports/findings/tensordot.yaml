op: tensordot
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: mindspore.ops.tensor_dot on int64 shapes [2, 0, 4] and [0, 4, 5], axes=2
    actual: "4703540301705108580"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/exception"
    summary: Empty complex tensors raise an internal error.
    input: the gradient of mindspore.ops.tensor_dot on complex64 shapes [0, 3, 4] and [3, 4, 5]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - framework: paddle
    versions: [3.3.1]
    findings: "grad2/complex*/value"
    summary: The complex second derivative is wrong, as that of matmul is.
    input: tensordot/complex64/grid/2x3x4+3x4x5/axes=2
    actual: "1.9460317-5.1044674j"
    expected: "-0.44079188-0.04092451j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/int*/value
    summary: An integer product goes through floating point, and loses its low bits.
    input: >-
      paddle.tensordot(x, y, axes=2) at x = [[[368985335, 432136409]]], y = [[[503071921], [334001276]]] in int64
    actual: "329960278399647744"
    expected: "329960273311336419"
