op: multigammaln
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float64/value
    summary: The float64 second derivative is good to about nine digits only, as polygamma(1, x) is.
    input: second derivative of torch.special.multigammaln(x, 2) at x = 1.5 in float64
    actual: "2.5797362686100094"
    expected: "2.5797362673929056"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: In a static graph the float64 result has the accuracy of float32.
    input: paddle.multigammaln([1.5], 2) in float64, in a static graph
    actual: "0.4515826887029506"
    expected: "0.4515827052894549"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/value
    summary: The float64 gradient has the accuracy of float32.
    input: gradient of mindspore.ops.mvlgamma(x, 2) at x = 1.5 in float64
    actual: "-0.5407256885057254"
    expected: "-0.5407256909229563"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/exception
    summary: The gradient of a 0-d tensor raises an error.
    input: gradient of mindspore.ops.mvlgamma(x, 2) at the 0-d x = 1.295424 in float32
    actual: "TypeError: The primitive[MvlgammaGrad]'s input arguments[x, y_grad] must be all tensor"
    expected: a 0-d tensor
