schema: 1
summary: The same for every framework. A fail under it is far beyond what rounding explains.
k:
  arithmetic: 2
  elementary: 4
  special: {floats: 16, float16: 4, bfloat16: 4, float8: 2}  # half types are computed in float32, then rounded
  accumulating: {floats: 8, float16: 4, bfloat16: 4, float8: 2}
  factorisation: 32
  derivative: {floats: 8, float16: 4, bfloat16: 4, float8: 2}  # the least k that a derivative gets
outer:
  float8: {rtol: 0.25, atol: 1e-2}
  float16: {rtol: 1e-2, atol: 1e-3}
  bfloat16: {rtol: 5e-2, atol: 1e-2}
  float32: {rtol: 1e-4, atol: 1e-6}
  float64: {rtol: 1e-10, atol: 1e-12}
half:  # limits in deviations: for one element, for the spread of all, and for their common bias
  float16: {accumulator: float32, outer: 16, spread: 1.5, bias: 1.5}
  bfloat16: {accumulator: float32, outer: 16, spread: 1.5, bias: 1.5}
