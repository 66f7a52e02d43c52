op: cosine_embedding_loss
summary: 1 - cos(x, y) where the label is 1, and max(0, cos(x, y) - margin) where it is -1.
kind: normalisation
dims: {N: [6, 1, 0], D: [5, 1, 67]}
args:
  x: {dtypes: floats, shape: [N, D]}
  y: {shape: x.shape}
  target: {shape: [N], make: margins.signs, grad: false}
  margin: {values: [0.3, -0.5], default: 0.0}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.cosine_embedding_loss
calls:
  torch: torch.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
  paddle: paddle.nn.functional.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.cosine_embedding_loss(x, y, target, margin=margin, reduction=reduction)
  jax: {absent: It has no losses.}
conventions:
  padded_torch:
    summary: 1e-12, as a float32, is added to each squared length.
    source: The reference of its tests, cosineembeddingloss_reference in torch.testing._internal.common_nn of 2.13.0.
    frameworks: [torch]
    set: {padding: 9.999999960041972e-13}
  padded_paddle:
    summary: 1e-11 is added to each squared length.
    source: The reference in Paddle's test_cosine_embedding_loss.py.
    frameworks: [paddle]
    set: {padding: 1e-11}
examples:
  - {x: [[3, 4]], y: [[1, 0]], target: [1], expect: 0.4}
