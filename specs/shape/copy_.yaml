op: copy_
summary: Assigns the source to all of x, broadcasting it.
kind: movement
dims: {Skip: [0, 1]}
args:
  x: {dtypes: [numbers, bool]}
  source: {shape: "x.shape[Skip:]"}
reference: shapes.assigned
calls:
  torch: x.copy_(source)
  paddle: {call: "paddle.assign(source, x)", mutates: x, when: x.shape == source.shape}
  mindspore: {call: x.copy_(source), absent: Its Tensor.copy_ is documented for Ascend only., devices: ascend}
  jax: x.at[...].set(source)
examples:
  - {x: [[1, 2], [3, 4]], source: [[5, 6], [7, 8]], expect: [[5, 6], [7, 8]]}
