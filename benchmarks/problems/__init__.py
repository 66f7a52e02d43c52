"""Problems for the benchmark of `assert_matches`: a definition, right kernels and faulty ones.

`in_torch.PROBLEMS` and `in_jax.PROBLEMS` hold them. Each imports only its own framework.
"""
