# NumPy's calls to bundled operators. `opconform show OP` lists an operator's arguments.
framework: numpy
calls:
  exp: numpy.exp(x)
  log1p: numpy.log1p(x)
  logaddexp: numpy.logaddexp(x, y)
  matmul:
    function: numpy.matmul(x, y)
    operator: x @ y
  sum: numpy.sum(x, axis=tuple(axis) if len(each(axis)) > 1 else axis, keepdims=keepdims)
