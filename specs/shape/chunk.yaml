op: chunk
summary: Cuts along an axis into at most this many parts, all of one size but for the last.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  chunks: {values: [2, 1, 3]}
  axis: {axis: x, values: [1, 0, -1], default: 0}
where: ["x.shape[axis] > 0"]
reference: shapes.chunk
calls:
  torch: torch.chunk(x, chunks, dim=axis)
  paddle: paddle.chunk(x, chunks, axis=axis)
  mindspore: mindspore.ops.chunk(x, chunks, axis=axis)
  jax:
    call: jax.numpy.split(x, chunks, axis=axis)
    when: chunks == 0 or not -x.ndim <= axis < x.ndim or x.shape[axis] % chunks == 0
conventions:
  equal_parts:
    summary: The parts must all be of one size.
    source: The docstrings of paddle.chunk and paddle.split in 3.3.1.
    frameworks: [paddle]
    when: x.shape[axis] % chunks != 0
    refuses: evenly divisible|less than or equal to the size
invalid:
  - {chunks: 0}
examples:
  - {x: [1, 2, 3, 4, 5], chunks: 2, expect: [[1, 2, 3], [4, 5]]}
