schema: 1
summary: No room beyond the error budget, for kernel authors.
outer:
  floats: {rtol: 0, atol: 0}
half:
  floats: {outer: 0}
