"""The folders in_torch and in_jax import their framework. test_in_frameworks.py runs them in its environment."""

from importlib.util import find_spec

collect_ignore = [f"in_{name}" for name in ("torch", "jax") if not find_spec(name)]
