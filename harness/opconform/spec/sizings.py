"""The table of sizes that kernels branch on, for each kind of operator."""

from dataclasses import dataclass
from typing import NamedTuple

#: Beyond the 16 bits that count a grid's rows on a GPU.
MANY_ROWS = 65_603
VOCABULARY = 50_257


@dataclass(frozen=True)
class Sizing:
    """Sizes for all of an operator's axes at once, or for each few of them in turn.

    While a tensor has more than `most` elements, the largest size is halved; in turns, the largest of `others`.
    """

    sizes: tuple[int, ...]
    most: int
    others: int = 0  # with this, as many axes as there are sizes take them in turn, and the rest take this
    last: int = 0  # what the last axis takes at its turn, if not the same
    batch: int | None = 0  # for a batch axis. None is the central size; 0 is no such axis, where that is valid
    stacked: bool = False  # the rows come as two sequences, for an operator that takes any number of leading axes


class Sizings(NamedTuple):
    standard: tuple[Sizing, ...]  # the first is also for `smoke`, and meets every option
    deep: tuple[Sizing, ...]
    options_in_standard: bool = True
    strategies: tuple[str, ...] = ()  # whose values some of the sizes meet in `deep`


# One either side of multiples of 64 and 128; and those multiples, which are the only way into many fast kernels.
_RAGGED = Sizing((129, 255, 193), 70_000, batch=None)
_ALIGNED = Sizing((128, 256, 192), 1 << 16)
_LONG = Sizing((4096,), 1 << 16, others=16)
_LONG_AND_RAGGED = Sizing((2053,), 1 << 19, others=131)
_VERY_LONG = Sizing((MANY_ROWS,), 1 << 18, others=3, last=VOCABULARY)
_MILLION = Sizing((1031, 1025), 1_200_000)
_BATCHED = Sizing((33,), 1 << 17, batch=67)
_STACKED = Sizing((261, 259), 1 << 18, stacked=True)

_ALONG_AXES = (_RAGGED, _ALIGNED, _LONG, _VERY_LONG)
_DEEP_ALONG_AXES = (
    Sizing((512, 768), 1 << 19),
    _LONG_AND_RAGGED,
    Sizing((8192,), 1 << 19, others=64),
    Sizing((1 << 15,), 1 << 19, others=4, last=1 << 18),
    _BATCHED,
    _STACKED,
)
_VALUES_ALONG_AXES = ("small", "large", "spread", "negative", "offset", "nan", "inf")

SIZINGS = {
    "elementwise": Sizings(
        (Sizing((257, 259), 70_000), _MILLION),
        (_VERY_LONG, _BATCHED, Sizing((1024, 2048), 1 << 21)),
        strategies=("large", "wide", "nan"),
    ),
    "reduction": Sizings((*_ALONG_AXES, _MILLION), _DEEP_ALONG_AXES, strategies=_VALUES_ALONG_AXES),
    # Their references cost several times as much as a reduction's.
    "normalisation": Sizings(_ALONG_AXES, (*_DEEP_ALONG_AXES, _MILLION), strategies=_VALUES_ALONG_AXES),
    "movement": Sizings(
        (_RAGGED, _VERY_LONG), (_ALIGNED, _LONG, _BATCHED, _STACKED, _MILLION), strategies=("negative", "ties", "nan")
    ),
    "product": Sizings(
        (_RAGGED, _ALIGNED, Sizing((4096,), 1 << 18, others=64), _BATCHED),
        (
            Sizing((256, 1024, 512), 1 << 19),
            Sizing((515, 321, 643), 1 << 19),
            _LONG_AND_RAGGED,
            Sizing((1 << 14,), 1 << 18, others=16),
            _VERY_LONG,
            Sizing((1031, 1025), 1_200_000, others=17),
            # One row, as in decoding; and whole tiles of a result whose sums are long enough to be split.
            Sizing((1, 2048, 512), 1 << 20),
            Sizing((128, 8192, 128), 1 << 20),
            Sizing((512, 512, 512), 1 << 18),
            _STACKED,
        ),
        strategies=("small", "large", "spread"),
    ),
    # The reference of a transform takes time as the square of a length, and that of a matrix as its cube.
    "transform": Sizings(
        (Sizing((65, 129, 33), 20_000), Sizing((512,), 1 << 13, others=8)), (Sizing((1024,), 1 << 16, others=32),)
    ),
    "matrix": Sizings(
        (Sizing((65,), 1 << 14),), (Sizing((32,), 1 << 14), Sizing((4,), 1 << 14, batch=67)), options_in_standard=False
    ),
    "sampler": Sizings((), ()),
}
