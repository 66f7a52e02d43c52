op: fftn
summary: The discrete Fourier transform along several axes.
kind: transform
dims: {B: [[2], []], M: [5, 1, 4], N: [6, 1, 7]}
args:
  x: {dtypes: numbers, shape: [B, M, N]}
  s: {values: [null, [3, 8], [6, 5]], default: null}
  axes: {axis: x, values: [[-2, -1], [2, 0], [1]], default: null}
  norm: {values: [backward, ortho, forward], default: backward}
where: ["s is None or axes is None or len(s) == len(axes)"]
output: complex
reference: fourier.fftn
calls:
  torch:
    function: torch.fft.fftn(x, s=s, dim=axes, norm=norm)
    fft2: {call: "torch.fft.fft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  paddle:
    function: paddle.fft.fftn(x, s=s, axes=axes, norm=norm)
    fft2: {call: "paddle.fft.fft2(x, s=s, axes=axes, norm=norm)", when: "axes == [-2, -1]"}
  mindspore:
    function: mindspore.ops.fftn(x, s=s, dim=axes, norm=norm)
    fft2: {call: "mindspore.ops.fft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  jax: jax.numpy.fft.fftn(x, s=s, axes=axes, norm=norm)
examples:
  - {x: [[1, 2], [3, 5]], expect: [[11, -3], [-5, 1]]}
