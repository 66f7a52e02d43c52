"""assert_matches for JAX."""
