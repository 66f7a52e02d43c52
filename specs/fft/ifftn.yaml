op: ifftn
summary: The inverse discrete Fourier transform along several axes.
kind: transform
dims: {B: [[2], []], M: [5, 1, 4], N: [6, 1, 7]}
args:
  x: {dtypes: numbers, shape: [B, M, N]}
  s: {values: [null, [3, 8], [6, 5]], default: null}
  axes: {axis: x, values: [[-2, -1], [2, 0], [1]], default: null}
  norm: {values: [backward, ortho, forward], default: backward}
where: ["s is None or axes is None or len(s) == len(axes)"]
output: complex
reference: fourier.ifftn
calls:
  torch:
    function: torch.fft.ifftn(x, s=s, dim=axes, norm=norm)
    ifft2: {call: "torch.fft.ifft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  paddle:
    function: paddle.fft.ifftn(x, s=s, axes=axes, norm=norm)
    ifft2: {call: "paddle.fft.ifft2(x, s=s, axes=axes, norm=norm)", when: "axes == [-2, -1]"}
  mindspore:
    function: mindspore.ops.ifftn(x, s=s, dim=axes, norm=norm)
    ifft2: {call: "mindspore.ops.ifft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  jax: jax.numpy.fft.ifftn(x, s=s, axes=axes, norm=norm)
examples:
  - {x: [[11, -3], [-5, 1]], expect: [[1, 2], [3, 5]]}
