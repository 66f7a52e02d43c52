op: layer_norm
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/float32/nan, grad/float32/nan]
    summary: A constant row gives NaN once its square overflows, although its variance is zero.
    input: layer_norm([1e20, 1e20, 1e20, 1e20], [4]) in float32
    actual: "[nan, nan, nan, nan]"
    expected: "[0, 0, 0, 0]"
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/exception
    summary: With a bias but no weight, the second derivative raises.
    input: second derivative of layer_norm([[1], [2], [4]], [1], bias=[0]) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: epsilon is rounded to float32 for float64 input.
    input: layer_norm([[-2**-10, 2**-10]], [2]) in float64; the last element
    actual: "0.2950666570457541"
    expected: "0.2950666536432379"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: The float64 result and gradient are only as accurate as float32.
    input: LayerNorm(1, 1, 1e-5)([[-2**-10, 2**-10]], [1, 1], [0, 0]) in float64; the last element
    actual: "0.2950666518088793"
    expected: "0.2950666536432379"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: The second derivative raises an internal error.
    input: second derivative of LayerNorm(1, 1) on shapes [3, 19], [19] and [19]
    actual: "RuntimeError: For LayerNormGrad, the index 7 is out of range of input num 7"
    expected: "the second derivative"
  - framework: torch
    versions: [2.13.0]
    findings: ["grad/float16/value", "grad/bfloat16/value"]
    summary: >-
      In half precision on the CPU, the gradients of the weight and the bias are summed over the rows in that dtype.
    input: the gradient by the bias of layer_norm(x, [2], weight, bias).sum() with 4,096 rows in bfloat16
    actual: "256"
    expected: "4096"
  - framework: torch
    versions: [2.13.0]
    findings: [output/bfloat16/nan, grad/bfloat16/nan]
    summary: With float32 weights, a row of one huge bfloat16 element gives NaN.
    input: "torch.nn.functional.layer_norm(x, [1], weight=weight, bias=bias, eps=1e-05) with weight = [0.5] (float32), bias = [1.0] (float32), x = [[-1.993842e+38], [1.0010069e-38]] (bfloat16)"
    actual: "[[nan], [1.0]]"
    expected: "[[1.0], [1.0]]"
