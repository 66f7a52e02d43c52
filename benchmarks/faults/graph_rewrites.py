"""Operators that a compiler decomposes into a naive formula, and that are right in eager mode."""

from .fault import group

graph_rewrite = group("graph rewrite", mode="graph")
graph_rewrite.add("expm1_decomposed", "expm1", lambda x: x.exp() - 1, batch=1)
graph_rewrite.add("log_softmax_decomposed", "log_softmax", lambda x, dim: x.softmax(dim).log(), batch=1)
