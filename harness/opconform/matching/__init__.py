"""A kernel against its plain definition, with no spec. docs/matching.md gives the method.

Only `in_torch` and `in_jax` import a framework, and they are imported once the caller's inputs show that it is loaded.
"""
