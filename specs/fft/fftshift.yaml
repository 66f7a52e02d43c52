op: fftshift
summary: Moves the zero frequency to the middle.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axes: {axis: x, values: [-1, 0, [0, 2]], default: null}
where: [x.ndim > 0]
reference: fourier.fftshift
calls:
  torch: torch.fft.fftshift(x, dim=axes)
  paddle: paddle.fft.fftshift(x, axes=axes)
  mindspore: mindspore.ops.fftshift(x, dim=axes)
  jax: jax.numpy.fft.fftshift(x, axes=axes)
examples:
  - {x: [0, 1, 2, 3, 4], expect: [3, 4, 0, 1, 2]}
