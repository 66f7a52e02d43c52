op: cosine_similarity
summary: The dot product along an axis, over the two lengths, each of which is at least eps.
kind: normalisation
args:
  x: {dtypes: floats}
  y: {shape: x.shape}
  axis: {axis: x, default: 1}
  eps: {values: [1e-8, 3.0], default: 1e-8}
reference: margins.cosine_similarity
calls:
  torch: torch.nn.functional.cosine_similarity(x, y, dim=axis, eps=eps)
  paddle: paddle.nn.functional.cosine_similarity(x, y, axis=axis, eps=eps)
  mindspore: mindspore.ops.cosine_similarity(x, y, dim=axis, eps=eps)
  jax: {absent: It has no such operator.}
conventions:
  joint_floor:
    summary: It is the product of the lengths that is at least eps.
    source: >-
      The docstring of cosine_similarity in MindSpore 2.10.0. The reference in Paddle's test_cosine_similarity_api.py.
    frameworks: [paddle, mindspore]
    set: {joint: true}
examples:
  - {x: [[3, 4]], y: [[1, 0]], expect: [0.6]}
