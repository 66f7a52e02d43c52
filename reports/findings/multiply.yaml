op: multiply
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/int64/value
    summary: The operator passes a Python integer through a float64.
    input: "[1] * 9007199254740993 in int64"
    actual: "9007199254740992"
    expected: "9007199254740993"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The second derivative of complex input lacks a conjugation.
    input: the gradient of the gradient of paddle.multiply(x, y) at x = y = [1] in complex64, with cotangents 1 and then 1j
    actual: "[1j] for both"
    expected: "[-1j] for both"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex64+float32/value
    summary: In prim mode the gradient of the real factor of a complex product is wrong.
    input: case multiply/complex64+float32/ordinary/67+67, by y at x = -2.2321146+2.2575831j, y = 4.5640154
    actual: "4.8461933"
    expected: "-0.058982097"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad/float64/value]
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.mul(x, y), x of shape [2, 0], y = [-5.077969], in float32
    actual: "1.9825246"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/complex128/value, grad/float64/value]
    summary: A Python float is rounded to float32, though the tensor is float64.
    input: mindspore.ops.mul([1], 0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/zero-sign
    summary: The operator with a Python number loses the sign of a zero product.
    input: "[-2.6547043] * 0 in float32"
    actual: "0.0"
    expected: "-0.0"
