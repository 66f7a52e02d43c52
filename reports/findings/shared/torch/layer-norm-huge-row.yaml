summary: A constant row gives NaN once its square overflows, although its variance is zero.
versions: [2.13.0]
operators:
  - op: layer_norm
    findings: [output/float32/nan, grad/float32/nan]
    input: layer_norm([1e20, 1e20, 1e20, 1e20], [4]) in float32
    actual: "[nan, nan, nan, nan]"
    expected: "[0, 0, 0, 0]"
  - op: layer_norm
    findings: [output/bfloat16/nan, grad/bfloat16/nan]
    detail: With float32 weights, a row of one huge bfloat16 element gives NaN.
    input: "torch.nn.functional.layer_norm(x, [1], weight=weight, bias=bias, eps=1e-05) with weight = [0.5] (float32), bias = [1.0] (float32), x = [[-1.993842e+38], [1.0010069e-38]] (bfloat16)"
    actual: "[[nan], [1.0]]"
    expected: "[[1.0], [1.0]]"
