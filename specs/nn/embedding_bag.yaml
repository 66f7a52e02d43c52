op: embedding_bag
summary: The sum, mean or maximum of each bag of rows of a table.
kind: reduction
dims: {V: [6, 1], D: [3, 1, 19], L: [8, 3000]}
args:
  weight: {dtypes: floats, shape: [V, D]}
  indices: {shape: [L], index: V}
  offsets: {values: [[0, 3, 4], [0], [0, 0, 5, 8]]}
  mode: {values: [sum, mean, max], default: mean}
  per_sample_weights: {shape: [L], optional: true}
  padding_idx: {values: [null, 0, -1], default: null}
where: [mode == 'sum' or per_sample_weights is None]
reference: layers.embedding_bag
calls:
  torch: >-
    torch.nn.functional.embedding_bag(indices, weight, tensor(offsets, int64), mode=mode,
    per_sample_weights=per_sample_weights, padding_idx=padding_idx)
  paddle: {absent: It has no such operator.}
  mindspore: {absent: It has no such operator.}
  jax: {absent: It has no such operator.}
examples:
  - {weight: [[1, 2], [3, 6]], indices: [0, 1, 1], offsets: [0, 2, 2], expect: [[2, 4], [0, 0], [3, 6]]}
