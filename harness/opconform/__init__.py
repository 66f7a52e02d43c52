"""Conformance harness for deep-learning operators. Of its modules only `opconform.ref` is public."""

__version__ = "0.1.0"
