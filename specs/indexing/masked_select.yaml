op: masked_select
summary: The elements where a mask is true, as a vector. The mask is broadcast.
kind: movement
dims: {Skip: [0, 1]}
args:
  x: {dtypes: [numbers, bool]}
  mask: {dtype: bool, shape: "x.shape[Skip:]"}
reference: masks.masked_select
calls:
  torch:
    function: torch.masked_select(x, mask)
    operator: {call: "x[mask]", when: mask.ndim == x.ndim}
  paddle:
    function: paddle.masked_select(x, mask)
    operator: {call: "x[mask]", when: mask.ndim == x.ndim}
  mindspore: mindspore.ops.masked_select(x, mask)
  jax:
    call: x[mask]
    when: mask.ndim == x.ndim
examples:
  - {x: [[1, 2], [3, 4]], mask: [false, true], expect: [2, 4]}
