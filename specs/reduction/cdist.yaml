op: cdist
summary: The p-norm distance between each row of one matrix and each row of another.
kind: reduction
dims: {P: [3, 1, 27], R: [4, 1], M: [5, 1, 67]}
args:
  x: {dtypes: floats, shape: [..., P, M]}
  y: {shape: [..., R, M]}
  p: {values: [2.0, 1.0, inf, 0.0, 3.0], default: 2.0}
real_sizes:
  standard:
    - {P: 33, R: 17, M: 65}
    - {P: 32, R: 32, M: 128}
    - {M: 4099}
  deep:
    - {P: 1031, R: 129, M: 3}
reference: norms.cdist
calls:
  torch:
    direct: torch.cdist(x, y, p=p, compute_mode="donot_use_mm_for_euclid_dist")
    function: torch.cdist(x, y, p)
  paddle:
    direct: paddle.cdist(x, y, p=p, compute_mode="donot_use_mm_for_euclid_dist")
    function: paddle.cdist(x, y, p)
  mindspore:  # its docstring admits one batch axis at most, and no float64 on the CPU
    call: mindspore.ops.cdist(x, y, p)
    when: x.ndim <= 3 and x.dtype == float32
  jax: {absent: jax.scipy.spatial has no distances.}
invalid:
  - {x: [2, 3], y: [2, 4]}
examples:
  - {x: [[0, 0], [3, 0]], y: [[3, 4]], expect: [[5], [4]]}
