op: masked_fill
summary: A copy with one value wherever a mask is true. The mask is broadcast.
kind: movement
dims: {Skip: [0, 1]}
args:
  x: {dtypes: [numbers, bool]}
  mask: {dtype: bool, shape: "x.shape[Skip:]"}
  value: {values: ["=True if x.dtype == 'bool' else 3", "=2**53 + 1 if x.dtype == int64 else 2**24 + 1 if x.dtype == int32 else 100 if x.dtype in ints else 0.1", -inf]}
where: ["x.dtype != 'bool' or value is True", "x.dtype not in ints or value > 0"]
reference: masks.masked_fill
calls:
  torch:
    function: torch.masked_fill(x, mask, value)
    inplace: x.masked_fill_(mask, value)
  paddle:
    function: paddle.masked_fill(x, mask, value)
    inplace: x.masked_fill_(mask, value)
  mindspore: mindspore.ops.masked_fill(x, mask, value)
  jax:
    method: {call: "x.at[mask].set(value)", when: mask.shape == x.shape}
    where: {call: "jax.numpy.where(mask, value, x)", when: mask.shape != x.shape}
examples:
  - {x: [1, 2, 3], mask: [true, false, true], value: 7, expect: [7, 2, 7]}
