op: angle
summary: The argument of a complex number; for a real one, pi if it is negative and otherwise 0.
kind: elementwise
args:
  x: {dtypes: numbers}
output: "='float' if x.dtype in ints else 'real'"
reference: complexes.angle
modes: [graph, prim]
calls:
  torch:
    function: torch.angle(x)
    input: torch.angle(input=x)
    x: {call: torch.angle(x=x), absent: torch calls the argument input.}
    out: torch.angle(x, out=out)
    method: x.angle()
  paddle:
    function: paddle.angle(x)
    x: paddle.angle(x=x)
    input: {call: paddle.angle(input=x), absent: Paddle 3.3.1 has no input= for angle.}
    out: {call: "paddle.angle(x, out=out)", absent: Paddle 3.3.1 has no out= for angle.}
    method: x.angle()
  mindspore:
    function: mindspore.ops.angle(x)
    input: mindspore.ops.angle(input=x)
    x: {call: mindspore.ops.angle(x=x), absent: MindSpore calls the argument input.}
    out: {call: "mindspore.ops.angle(x, out=out)", absent: MindSpore has no out=.}
    method: x.angle()
  jax: jax.numpy.angle(x)
conventions:
  by_sign_bit:
    summary: A real x is taken as x + 0j, so the angle of -0 is pi.
    source: The code of jax.numpy.angle in 0.10.2, which is atan2(0, x) as in NumPy.
    frameworks: [jax]
    when: x.dtype in floats
    reference: complexes.angle_as_complex
  scalars_widen:
    summary: A real tensor with no axes gives the default float dtype.
    source: The code of jax.numpy.angle in 0.10.2, which has a branch for it.
    frameworks: [jax]
    when: x.dtype in floats and x.ndim == 0
    dtypes: float64
examples:
  - {x: [1+1j, -2+0j], expect: [0.7853981633974483, 3.141592653589793]}
  - {x: [-2, 3, nan], expect: [3.141592653589793, 0, nan]}
