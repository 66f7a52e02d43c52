op: rfftn
summary: The Fourier transform of a real signal along several axes, halved along the last of them.
kind: transform
dims: {B: [[2], []], M: [5, 1, 4], N: [6, 1, 7]}
args:
  x: {dtypes: reals, shape: [B, M, N]}
  s: {values: [null, [3, 8], [6, 5]], default: null}
  axes: {axis: x, values: [[-2, -1], [2, 0], [1]], default: null}
  norm: {values: [backward, ortho, forward], default: backward}
where: ["s is None or axes is None or len(s) == len(axes)"]
output: complex
reference: fourier.rfftn
calls:
  torch:
    function: torch.fft.rfftn(x, s=s, dim=axes, norm=norm)
    rfft2: {call: "torch.fft.rfft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  paddle:
    function: paddle.fft.rfftn(x, s=s, axes=axes, norm=norm)
    rfft2: {call: "paddle.fft.rfft2(x, s=s, axes=axes, norm=norm)", when: "axes == [-2, -1]"}
  mindspore:
    function: mindspore.ops.rfftn(x, s=s, dim=axes, norm=norm)
    rfft2: {call: "mindspore.ops.rfft2(x, s=s, dim=axes, norm=norm)", when: "axes == [-2, -1]"}
  jax: jax.numpy.fft.rfftn(x, s=s, axes=axes, norm=norm)
examples:
  - {x: [[1, 2], [3, 5]], expect: [[11, -3], [-5, 1]]}
