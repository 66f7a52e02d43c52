op: irfftn
summary: The real signal that has a given spectrum, halved along the last of several axes.
kind: transform
dims: {B: [[2], []], M: [5, 1, 4], N: [6, 1, 7]}
leading: complex64
args:
  x: {dtypes: [floats, complex], shape: [B, M, N]}
  s: {values: [null, [3, 8], [6, 5]], default: null}
  axes: {axis: x, values: [[-2, -1], [2, 0], [1]], default: null}
  norm: {values: [backward, ortho, forward], default: backward}
where: ["s is None or axes is None or len(s) == len(axes)", "s is not None or x.shape[-1 if axes is None else axes[-1]] > 1"]
output: real
reference: fourier.irfftn
calls:
  torch:
    function: torch.fft.irfftn(x, s=s, dim=axes, norm=norm)
    irfft2: {call: "torch.fft.irfft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  paddle:
    function: paddle.fft.irfftn(x, s=s, axes=axes, norm=norm)
    irfft2: {call: "paddle.fft.irfft2(x, s=s, axes=axes, norm=norm)", when: "axes == [-2, -1]"}
  mindspore:
    function: mindspore.ops.irfftn(x, s=s, dim=axes, norm=norm)
    irfft2: {call: "mindspore.ops.irfft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  jax: jax.numpy.fft.irfftn(x, s=s, axes=axes, norm=norm)
conventions:
  through_complex64:
    summary: Half types become complex64, and so give float32.
    source: The table of type promotion in JAX's documentation, which has no narrower complex type.
    frameworks: [jax]
    when: x.dtype in (float16, bfloat16)
    dtypes: float32
  widened:
    summary: Half types give float32.
    source: The docstring of mindspore.ops.irfftn in 2.10.0.
    frameworks: [mindspore]
    when: x.dtype in (float16, bfloat16)
    dtypes: float32
examples:
  - {x: [[11, -3], [-5, 1]], expect: [[1, 2], [3, 5]]}
