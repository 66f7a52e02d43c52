# What other releases of JAX refuse, or define otherwise. 0.4.38, 0.10.2 and 0.12.2 were tried.
framework: jax
conventions:
  interpolate:
    no_cubic_pytorch:
      summary: Before 0.10, there is no cubic kernel that follows PyTorch's.
      source: An explicit check of jax.image.resize in 0.4.38, whose message says so.
      versions: "<0.10"
      when: mode == 'bicubic'
      refuses: Unknown resize method
  frac:
    as_modf:
      summary: The fractional part of an infinity is zero, as in C and NumPy.
      source: The docstring of jax.numpy.modf in 0.12.2, which says that it implements numpy.modf.
      versions: ">0.10.2"
      when: x.dtype in floats
      reference: rounding.frac_as_modf
  solve:
    batch_of_vectors:
      summary: As in NumPy 1, a B with one axis fewer than A is a batch of vectors.
      source: The deprecation warning of jax.numpy.linalg.solve in 0.4.38, and a comment and a message in 0.5.0, which ended it.
      versions: "<0.5"
      when: b.ndim > 1 and b.ndim == a.ndim - 1
      refuses: inconsistent size for core dimension
  batch_norm:
    # jit complains of the string before Python can complain of the keyword.
    no_stable_algorithm: &no_stable_algorithm
      summary: Older releases of jax.nn.standardize have no argument `algorithm`.
      source: Its signature in 0.4.38.
      versions: "<0.10"
      refuses: argument to <function standardize .* of type <class 'str'>
  group_norm: {no_stable_algorithm: *no_stable_algorithm}
  instance_norm: {no_stable_algorithm: *no_stable_algorithm}
  layer_norm: {no_stable_algorithm: *no_stable_algorithm}
