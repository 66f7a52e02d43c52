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
    x: torch.angle(x=x)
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
    source: The docstring of numpy.angle, which jax.numpy.angle says that it implements.
    frameworks: [jax]
    when: x.dtype in floats
    reference: complexes.angle_as_complex
examples:
  - {x: [1+1j, -2+0j], expect: [0.7853981633974483, 3.141592653589793]}
  - {x: [-2, 3, nan], expect: [3.141592653589793, 0, nan]}
