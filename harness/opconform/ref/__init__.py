"""What references are written with. docs/references.md is the guide."""

from .arrays import add_at, array, inexact, kink, normwise, plain, put, undecided
from .balls import POLE, Ball, ball, pi, scalar
from .laws import Law, sampler
from .properties import Equal, Holds, properties
from .traced import Tensor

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
