op: round
aliases: [rint]
summary: The nearest number with so many decimal places; a tie goes to the even one.
kind: elementwise
args:
  x: {dtypes: reals, points: [0.5, -1.5]}
  decimals: {values: [0, 2, -1], default: 0}
where: [decimals == 0 or x.dtype in floats]
reference: rounding.round_even
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.round(x)
    decimals: {call: "torch.round(x, decimals=decimals)", when: decimals != 0}
  paddle:
    function: paddle.round(x)
    decimals: {call: "paddle.round(x, decimals=decimals)", when: decimals != 0, versions: ">=3.0"}
  mindspore:
    function: mindspore.ops.round(x)
    numpy: {call: "mindspore.numpy.around(x, decimals)", when: decimals > 0}
    decimals:
      call: mindspore.ops.round(x, decimals=decimals)
      when: decimals != 0
      absent: The CPU kernel of MindSpore 2.10.0 takes decimals = 0 only.
      devices: ascend
  jax: jax.numpy.round(x, decimals=decimals)
conventions:
  ties_away:
    summary: Ties round away from zero.
    source: The example in the documentation of paddle.round in 2.4, which rounds -0.5 to -1.
    frameworks: [paddle]
    reference: rounding.round_away
examples:
  - {x: [1.5, 4.5, -1.7], expect: [2, 4, -2]}
  - {x: [1.2345, -0.678], decimals: 2, expect: [1.23, -0.68]}
