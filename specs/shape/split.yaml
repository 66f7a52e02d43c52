op: split
aliases: [split_with_sizes]
summary: Cuts along an axis into parts of the given sizes, or of one size but for the last.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  sizes: {values: ["=[1, x.shape[axis] - 1]", "=[2, 0, x.shape[axis] - 2]", 2]}
  axis: {axis: x, default: 0}
where: ["min(each(sizes)) >= 0", "sizes != 2 or 0 < x.shape[axis] < 20"]
reference: shapes.split
calls:
  torch: torch.split(x, sizes, dim=axis)
  paddle:
    # One number is the count of parts to paddle.split, and their size to paddle.compat.split.
    function: {call: "paddle.split(x, sizes, axis=axis)", when: each(sizes) == sizes}
    compat: {call: "paddle.compat.split(x, sizes, dim=axis)", versions: ">=3.3"}
  mindspore: mindspore.ops.split(x, sizes, axis=axis)
  jax:
    call: jax.lax.split(x, sizes, axis=axis)
    when: each(sizes) == sizes
invalid:
  - {sizes: [4, 4]}
examples:
  - {x: [1, 2, 3], sizes: 2, expect: [[1, 2], [3]]}
