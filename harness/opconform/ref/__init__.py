"""What references are written with. docs/references.md is the guide."""

from .arrays import add_at, inexact, kink, normwise, put, undecided
from .balls import POLE, Ball, ball, pi
from .blocks import in_blocks
from .marks import Equal, Holds, Law, array, properties, sampler, scalar
from .traced import Tensor, plain

__all__ = [
    "POLE",
    "Ball",
    "Equal",
    "Holds",
    "Law",
    "Tensor",
    "add_at",
    "array",
    "ball",
    "in_blocks",
    "inexact",
    "kink",
    "normwise",
    "pi",
    "plain",
    "properties",
    "put",
    "sampler",
    "scalar",
    "undecided",
]
