op: scaled_mm
summary: The product of two float8 matrices, each times its scale, plus a bias.
kind: product
leading: float8_e4m3fn
# With R, each row of x and each column of y has a scale of its own.
dims: {M: [3, 1, 19], K: [32, 16, 67, 4096], N: [16, 5], R: [0, 1]}
args:
  x: {dtypes: float8, shape: [M, K], grad: false}
  y: {shape: [K, N], grad: false}
  scale_x: {dtype: float32, shape: ["[M, 1] if R else []"], domain: scale_x > 0, range: [0.01, 2], grad: false}
  scale_y: {dtype: float32, shape: ["[1, N] if R else []"], domain: scale_y > 0, range: [0.01, 2], grad: false}
  bias: {dtype: bfloat16, shape: [N], optional: true, mostly_absent: true, grad: false}
  out_dtype: {type: dtype, values: [float32, bfloat16, float16]}
where: [bias is None or out_dtype == bfloat16]
mixed: [[float8_e4m3fn, float8_e5m2], [float8_e5m2, float8_e4m3fn]]
converts_to: out_dtype
output: out_dtype
real_sizes: [{M: 129, K: 272, N: 144}, {M: 128, K: 256, N: 128, R: 1}, {M: 32, K: 4096, N: 64}]
reference: products.scaled_mm
calls:
  torch:  # the public form of torch._scaled_mm
    tensorwise:
      when: scale_x.ndim == 0
      call: >-
        torch.nn.functional.scaled_mm(x, y, scale_x, torch.nn.functional.ScalingType.TensorWise, scale_y,
        torch.nn.functional.ScalingType.TensorWise, bias=bias, output_dtype=out_dtype)
    rowwise:
      when: scale_x.ndim == 2
      call: >-
        torch.nn.functional.scaled_mm(x, y, scale_x, torch.nn.functional.ScalingType.RowWise, scale_y,
        torch.nn.functional.ScalingType.RowWise, bias=bias, output_dtype=out_dtype)
  paddle: {absent: "Its fp8_fp8_half_gemm_fused takes one Python number as the scale, and no tensor."}
  mindspore: {absent: It cannot hand a float8 tensor to numpy.}
  jax: {absent: Its jax.nn.scaled_matmul takes a scale for each block of a row.}
conventions:
  aligned_and_column_major:
    summary: On a GPU, y must be column-major, and its sizes multiples of 16.
    source: An explicit check in torch._scaled_mm in 2.13.0, whose message says so.
    frameworks: [torch]
    refuses: divisible by 16|(row|col|column)[_-]major
invalid:
  - {y: [48, 16]}
examples:
  - {x: [[1, 2]], y: [[3], [448]], scale_x: 0.5, scale_y: 3, out_dtype: float32}
  - {x: [[1, 2]], y: [[3], [4]], scale_x: 0.5, scale_y: 3, bias: [1], out_dtype: bfloat16, expect: [[17.5]]}
