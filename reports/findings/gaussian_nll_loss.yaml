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
