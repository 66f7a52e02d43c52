op: layer_norm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: The second derivative raises an internal error.
    input: second derivative of LayerNorm(1, 1) on shapes [3, 19], [19] and [19]
    actual: "RuntimeError: For LayerNormGrad, the index 7 is out of range of input num 7"
    expected: "the second derivative"
