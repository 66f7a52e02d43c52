op: embedding
summary: Looks up rows of a table. The padding row gets no gradient.
kind: movement
dims: {V: [4, 1], D: [3, 1, 19], B: [[2, 5], [7], [0], [3000]]}
args:
  weight: {dtypes: [numbers, bool], shape: [V, D]}
  indices: {shape: [B], index: V}
  padding_idx: {values: [null, 0, -1], default: null}
real_sizes:
  standard:
    - {V: 1031, D: 129, B: [4, 129]}
    - {V: 50257, D: 4, B: [2, 1024]}
    - {V: 8, D: 64, B: [4099]}
  deep:
    - {V: 257, D: 4096, B: [129]}
    - {V: 131072, D: 4, B: [65603]}
reference: layers.embedding
calls:
  torch: torch.nn.functional.embedding(indices, weight, padding_idx=padding_idx)
  paddle: paddle.nn.functional.embedding(indices, weight, padding_idx=padding_idx)
  mindspore:
    layer:
      call: mindspore.nn.Embedding(*weight.shape, embedding_table=weight, dtype=weight.dtype, padding_idx=padding_idx)(indices)
      when: padding_idx is None or padding_idx >= 0
      copies: [weight]
    function:
      absent: Its kernel is for Ascend only.
      devices: ascend
      call: mindspore.ops.embedding(indices, weight, padding_idx=padding_idx)
  jax: {call: "jax.numpy.take(weight, indices, axis=0)", when: padding_idx is None}
conventions:
  zero_padding:
    summary: The padding index gives zeros, whatever its row holds.
    source: The docstrings of paddle.nn.functional.embedding in 3.3.1 and of mindspore.nn.Embedding in 2.10.0.
    frameworks: [paddle, mindspore]
    reference: layers.embedding_zero_padded
skip:
  jvp: The padding row moves the output yet gets no gradient, so a forward derivative may follow either.
examples:
  - {weight: [[1, 2], [3, 4]], indices: [1, 1, 0], expect: [[3, 4], [3, 4], [1, 2]]}
