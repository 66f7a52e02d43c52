op: searchsorted
summary: Where values go in sorted rows, so that these stay sorted.
kind: movement
dims: {N: [7, 1, 0, 67], K: [19, 1, 0]}
args:
  x: {dtypes: [reals, bool], shape: [..., K]}
  sequence: {shape: ["x.shape[:-1]", N], make: searching.ascending}
  right: {values: [false, true], default: false}
output: index
reference: searching.searchsorted
calls:
  torch: torch.searchsorted(sequence, x, right=right)
  paddle: paddle.searchsorted(sequence, x, right=right)
  mindspore: mindspore.ops.searchsorted(sequence, x, right=right)
  jax:
    call: jax.numpy.searchsorted(sequence, x, side='right' if right else 'left')
    when: sequence.ndim == 1
examples:
  - {sequence: [1, 3, 3, 7], x: [3, 0, 9], expect: [1, 0, 4]}
  - {sequence: [1, 3, 3, 7], x: [3, 0, 9], right: true, expect: [3, 0, 4]}
