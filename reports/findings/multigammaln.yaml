op: multigammaln
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of a 0-d tensor raises an error.
    input: gradient of mindspore.ops.mvlgamma(x, 2) at the 0-d x = 1.295424 in float32
    actual: "TypeError: The primitive[MvlgammaGrad]'s input arguments[x, y_grad] must be all tensor"
    expected: a 0-d tensor
