"""Conformance harness for deep-learning operators. Only its modules `api` and `ref` are public."""

__version__ = "0.1.0"
