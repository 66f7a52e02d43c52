op: hfft
summary: The real spectrum of a Hermitian signal, from half of the signal.
kind: transform
dims: {B: [[3], [], [2, 5]], N: [8, 1, 7, 30, 211]}
leading: complex64
args:
  x: {dtypes: [floats, complex], shape: [B, N]}
  n: {values: [null, 5, 16, 1], default: null}
  axis: {axis: x, values: [-1, 0], default: -1}
  norm: {values: [backward, ortho, forward], default: backward}
where: ["n is not None or x.shape[axis] > 1"]
output: real
reference: fourier.hfft
calls:
  torch: torch.fft.hfft(x, n=n, dim=axis, norm=norm)
  paddle: paddle.fft.hfft(x, n=n, axis=axis, norm=norm)
  mindspore: mindspore.ops.hfft(x, n=n, dim=axis, norm=norm)
  jax: jax.numpy.fft.hfft(x, n=n, axis=axis, norm=norm)
conventions:
  through_complex64:
    summary: Half types become complex64, and so give float32.
    source: The table of type promotion in JAX's documentation, which has no narrower complex type.
    frameworks: [jax]
    when: x.dtype in (float16, bfloat16)
    dtypes: float32
  widened:
    summary: Half types give float32.
    source: The docstring of mindspore.ops.hfft in 2.10.0.
    frameworks: [mindspore]
    when: x.dtype in (float16, bfloat16)
    dtypes: float32
invalid:
  - {n: -2}
examples:
  - {x: [2.5, -0.5-0.5j, -0.5], expect: [1, 2, 3, 4]}
