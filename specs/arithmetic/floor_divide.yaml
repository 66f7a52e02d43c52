op: floor_divide
aliases: [floor_div]
summary: The quotient, rounded down to a whole number.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {scalar: true, int_domain: y != 0}
reference: division.floor_divide
accuracy: quotient
atol: none
calls:
  torch:
    function: torch.floor_divide(x, y)
    operator: x // y
  paddle:
    function: paddle.floor_divide(x, y)
    operator: x // y
  mindspore:
    function: mindspore.ops.floor_divide(x, y)
    operator: x // y
  jax: jax.numpy.floor_divide(x, y)
conventions:
  python_infinities:
    summary: As in Python, inf // 2 is NaN and -2 // inf is -1.
    source: The special cases of floor_divide in the Array API standard, which allow both.
    when: x.dtype in floats or y.dtype in floats
    reference: division.floor_divide_as_python
  rounded_quotient:
    summary: The quotient is rounded to the dtype before its floor is taken, so 1 // 0.1 is 10 and not 9.
    source: The Array API standard, whose note on floor_divide prefers floor(divide(x1, x2)).
    when: x.dtype in floats or y.dtype in floats
    reference: division.floor_of_rounded_quotient
examples:
  - {x: [7, -7, 7], y: [2, 2, -2], expect: [3, -4, -4]}
