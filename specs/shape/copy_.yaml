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
  paddle: {call: x.copy_(source), when: x.shape == source.shape, versions: ">=3.3"}
  mindspore: x.copy_(source)
  jax: x.at[...].set(source)
examples:
  - {x: [[1, 2], [3, 4]], source: [[5, 6], [7, 8]], expect: [[5, 6], [7, 8]]}
