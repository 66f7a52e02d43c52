op: einsum
summary: A sum of products of two tensors, written in index notation.
kind: product
dims: {B: [2, 1, 0], M: [3, 1], K: [4, 3, 1, 0]}
args:
  equation: {values: ["bij,bjk->bik", "bij,bji->b", "...kj,...ji", "aij,bjk->kb", "bii,bij->jb"]}
  x: {dtypes: numbers, shape: [B, M, K]}
  y: {shape: [B, K, M]}
where: ["equation != 'bii,bij->jb' or M == K"]
real_sizes:
  standard:
    - {M: 65, K: 255}
    - {M: 128, K: 64}
    - {M: 16, K: 4096}
  deep:
    - {B: 1, M: 515, K: 321}
    - {B: 1, M: 129, K: 129}
reference: products.einsum
calls:
  torch: torch.einsum(equation, x, y)
  paddle: paddle.einsum(equation, x, y)
  mindspore:
    call: mindspore.ops.einsum(equation, x, y)
    absent: MindSpore documents ops.einsum for GPUs only.
    devices: gpu
  jax: jax.numpy.einsum(equation, x, y)
invalid:
  - {equation: "bij,bjk->biz"}
examples:
  - {equation: "ij,ji->i", x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]], expect: [19, 50]}
