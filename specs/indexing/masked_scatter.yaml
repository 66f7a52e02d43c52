op: masked_scatter
summary: A copy that takes the next element of a source wherever a mask is true.
kind: movement
dims: {Skip: [0, 1]}
args:
  x: {dtypes: [numbers, bool]}
  mask: {dtype: bool, shape: "x.shape[Skip:]"}
  source: {shape: [x.size]}
reference: masks.masked_scatter
calls:
  torch: torch.masked_scatter(x, mask, source)
  paddle: paddle.masked_scatter(x, mask, source)
  mindspore: x.masked_scatter(mask, source)
  jax:
    call: jax.numpy.place(x, mask, source, inplace=False)
    when: mask.ndim == x.ndim
examples:
  - {x: [1, 2, 3], mask: [true, false, true], source: [7, 8, 9], expect: [7, 2, 8]}
