op: topk
summary: The k largest or smallest values along an axis, in order, and where they are.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  k: {values: [2, 1, "=x.shape[axis]"]}
  axis: {axis: x, default: -1}
  largest: {values: [true, false], default: true}
where: ["0 < k <= x.shape[axis]"]
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: sorting.topk
judge: sorting.indices_fit
calls:
  torch: torch.topk(x, k, dim=axis, largest=largest)
  paddle: paddle.topk(x, k, axis=axis, largest=largest)
  mindspore: mindspore.ops.topk(x, k, dim=axis, largest=largest)
  jax: jax.lax.top_k(x, k, axis=axis)
invalid:
  - {k: 9}
