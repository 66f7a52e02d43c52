"""What each kind of operator brings by default."""

from dataclasses import dataclass

Shape = tuple[int, ...]

NON_FINITE = ("nan", "inf")
VALUES = ("ordinary", "wide", "small", "large", "offset", "grid", "zero", "subnormal", "extreme", *NON_FINITE)
POINTWISE = ("points", "roots", "overflow", "powers")
ALONG_AXES = ("ties", "spread", "long", "negative")
OF_MATRICES = ("pivot", "huge", "tens")
LAYOUTS = ("transposed", "stepped", "expanded", "channels_last", "conjugated", "uninitialised")
STRATEGIES = (
    *(*VALUES, *POINTWISE, *ALONG_AXES, *OF_MATRICES, *LAYOUTS),
    *("bulk", "edges", "scalar", "mixed", "outside", "invalid", "example"),
)
MATRICES = (
    *("general", "invertible", "ill_conditioned", "singular", "identity", "diagonal"),
    *("symmetric", "positive_definite", "lower", "upper"),
)

# 67 and 19 put elements in both the body of a vectorised loop and its scalar tail.
_POINTWISE_SHAPES: tuple[Shape, ...] = ((67,), (), (2, 0), (1,), (19,), (3, 5), (2, 3, 2, 2))
_ANY_RANK: tuple[Shape, ...] = ((3, 4, 5), (19,), (), (2, 0), (0, 3), (1,), (2, 67), (5, 1), (2, 3, 2, 4))
_LONG: tuple[Shape, ...] = ((6000,), (2, 4099), (4099, 2))


@dataclass(frozen=True)
class Kind:
    shapes: tuple[Shape, ...]  # of the arguments that state none
    strategies: tuple[str, ...]
    accuracy: str
    atol: str
    non_finite: str = "exact"


_ARRAY = (*VALUES, "points", *ALONG_AXES)
_FINITE = ("ordinary", "small", "large", "long")
KINDS = {
    "elementwise": Kind(_POINTWISE_SHAPES, (*VALUES, *POINTWISE), "elementary", "absolute"),
    "reduction": Kind((*_ANY_RANK, *_LONG), _ARRAY, "accumulating", "none"),
    "normalisation": Kind((*_ANY_RANK, *_LONG[:2]), _ARRAY, "accumulating", "slice"),
    "movement": Kind(
        _ANY_RANK, ("ordinary", "wide", "ties", "negative", "zero", "points", *NON_FINITE), "exact", "none"
    ),
    "product": Kind(_ANY_RANK, (*_FINITE, "wide", "offset", "grid", *NON_FINITE), "accumulating", "none", "loose"),
    "transform": Kind(_ANY_RANK, (*_FINITE, "offset", "zero"), "accumulating", "slice", "loose"),
    "matrix": Kind(((3, 3),), (*_FINITE, *OF_MATRICES), "factorisation", "slice", "loose"),
    "sampler": Kind(((200, 500), (), (2, 0), (3, 5)), ("ordinary",), "exact", "none"),
}
