"""The table of kinds: what each kind of operator brings by default."""

from dataclasses import dataclass

Shape = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    shapes: tuple[Shape, ...]  # of the arguments that state none
    accuracy: str
    atol: str
    non_finite: str = "exact"
    elementwise: bool = False  # one result for each element of the broadcast arguments
    sampler: bool = False  # its results are random
    moves: bool = False  # it only moves elements
    accumulates: bool = False  # along any of its sizes, so each is tried at a length that stalls half precision
    multiplies: bool = False  # it sums products, so integers are tried at sizes whose products no float holds
    threaded: bool = False  # it is tried at a size that libraries split among threads
    tiled_size: int = 37  # needs several tiles and part of one more; most kernels work in tiles of up to 32
    real_size_span: tuple[float, float] = (-3, 3)  # where values lie at real sizes, unless the spec says
    first_strategies: tuple[str, ...] = ()  # their cases come before those of the other strategies


# 67 and 19 put elements in both the body of a vectorised loop and its scalar tail.
_ELEMENTWISE: tuple[Shape, ...] = ((67,), (), (2, 0), (1,), (19,), (3, 5), (2, 3, 2, 2))
_ANY_RANK: tuple[Shape, ...] = ((3, 4, 5), (19,), (), (2, 0), (0, 3), (1,), (2, 67), (5, 1), (2, 3, 2, 4))
_LONG: tuple[Shape, ...] = ((6000,), (2, 4099), (4099, 2))
_SCALES = ("small", "large", "long")

# fmt: off
_ROWS = (
    Kind("elementwise", _ELEMENTWISE, "elementary", "absolute", elementwise=True, threaded=True),
    Kind("reduction", (*_ANY_RANK, *_LONG), "accumulating", "none", accumulates=True, threaded=True),
    # Losses are not tiled, and a reference that sums over alignments takes exponential time.
    # At real sizes, a mean of zero would hide a wrong mean.
    Kind("normalisation", (*_ANY_RANK, *_LONG[:2]), "accumulating", "slice", accumulates=True, tiled_size=0,
         real_size_span=(-2, 4)),
    Kind("movement", _ANY_RANK, "exact", "none", moves=True,
         first_strategies=("wide", "ties", "negative", "zero", "points")),
    # At real sizes, attention's scores then vary by about 1, so that every key has some weight.
    Kind("product", _ANY_RANK, "accumulating", "none", "loose", accumulates=True, multiplies=True,
         real_size_span=(-1.5, 1.5),
         first_strategies=_SCALES),
    Kind("transform", _ANY_RANK, "accumulating", "slice", "loose", first_strategies=_SCALES),
    # Factorisations leave their unblocked code at 16.
    Kind("matrix", ((3, 3),), "factorisation", "slice", "loose", tiled_size=19, first_strategies=_SCALES),
    Kind("sampler", ((200, 500), (), (2, 0), (3, 5)), "exact", "none", sampler=True),
)
# fmt: on
KINDS = {row.name: row for row in _ROWS}
