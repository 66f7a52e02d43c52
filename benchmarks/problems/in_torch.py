"""The problems in torch, by name."""

from . import attention, gated_mlp, losses, norms, optimiser, products, quantised, rope, routing, scan, softmax
from .problem import Problem

FAMILIES = (products, attention, norms, softmax, rope, gated_mlp, losses, routing, scan, quantised, optimiser)

PROBLEMS: dict[str, Problem] = {problem.name: problem for family in FAMILIES for problem in family.PROBLEMS}
