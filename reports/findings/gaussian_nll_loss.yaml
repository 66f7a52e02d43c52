op: gaussian_nll_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: >-
      The variance is clipped under no_grad, which detaches it: it gets no gradient (zeros under decomposition), so
      cannot be learnt.
    input: the gradient of gaussian_nll_loss(x=[[0]], target=[[2]], var=[[1]]) in float32, in mode prim
    actual: "[[-2.0]] and [[2.0]] and [[-2.0]]"
    expected: "[[-2.0]] and [[2.0]] and [[-1.5]]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: An infinite variance gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[inf]]) in float32
    actual: "44.36142"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: eps and the constant log(2 pi) / 2 are rounded to float32, also for float64 input.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[1]], full=true) in float64
    actual: "0.9189385175704956"
    expected: "0.9189385332046728"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A variance of NaN is replaced by eps.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[nan]]) in float32
    actual: "-6.9077554"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.gaussian_nll_loss(x, ones, ones) at 65,603 zeros in float16
    actual: "0"
    expected: "-1.524e-05"
