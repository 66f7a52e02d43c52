op: gaussian_nll_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: >-
      The variance is clipped under no_grad, which detaches it: it gets no gradient (zeros under decomposition), so
      cannot be learnt.
    input: the gradient of gaussian_nll_loss(x=[[0]], target=[[2]], var=[[1]]) by var, in float32
    actual: "None"
    expected: "[[-1.5]]"
