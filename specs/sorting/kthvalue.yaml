op: kthvalue
summary: The k-th smallest value along an axis, counting from 1, and where it is.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  k: {values: [2, 1, "=x.shape[axis]"]}
  axis: {axis: x, default: -1}
  keepdims: {values: [false, true], default: false}
where: ["0 < k <= x.shape[axis]"]
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: sorting.kthvalue
judge: sorting.index_fits
calls:
  torch: torch.kthvalue(x, k, dim=axis, keepdim=keepdims)
  paddle: paddle.kthvalue(x, k, axis=axis, keepdim=keepdims)
  mindspore: {absent: Only mint has it.}
  jax: {absent: "It has partition, but no operator that gives the k-th value alone."}
invalid:
  - {k: 9}
examples:
  - {x: [5, 1, 9, 3], k: 2, expect: {values: 3, indices: 3}}
