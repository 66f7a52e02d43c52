op: ifftshift
summary: Moves the zero frequency from the middle back to the start.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axes: {axis: x, values: [-1, 0, [0, 2]], default: null}
where: [x.ndim > 0]
reference: fourier.ifftshift
calls:
  torch: torch.fft.ifftshift(x, dim=axes)
  paddle: paddle.fft.ifftshift(x, axes=axes)
  mindspore: mindspore.ops.ifftshift(x, dim=axes)
  jax: jax.numpy.fft.ifftshift(x, axes=axes)
examples:
  - {x: [0, 1, 2, 3, 4], expect: [2, 3, 4, 0, 1]}
