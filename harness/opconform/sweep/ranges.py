"""Points that share a verdict, gathered into a few ranges that a person can read."""

import numpy as np

from ..dtypes import Values

MOST = 6
_NEAR = 48  # points apart on the real line, at most, to be in one range


def _on_line(x: Values, members: Values) -> list[Values]:
    nans = members[np.isnan(x[members])]
    numbers = members[~np.isnan(x[members])]
    gaps = np.diff(numbers)
    widest = np.argsort(-gaps, kind="stable")[: MOST - 1]
    cuts = np.sort(widest[gaps[widest] > _NEAR])
    return [*np.split(numbers, cuts + 1), nans]


def _on_plane(x: Values, members: Values) -> list[Values]:
    from scipy import ndimage  # it takes a third of a second to import

    rows = x.imag.view(np.uint64)  # as bits, since the two zeros have a row each
    width = int((rows == rows[0]).sum())
    marked = np.zeros(len(x), bool)
    marked[members] = True
    labels = ndimage.label(ndimage.binary_dilation(marked.reshape(-1, width), iterations=2))[0].ravel()[members]
    sizes = np.bincount(labels)
    largest = [label for label in np.argsort(-sizes, kind="stable")[: MOST - 1] if sizes[label]]
    return [*(members[labels == label] for label in largest), members[~np.isin(labels, largest)]]


def gathered(x: Values, members: Values) -> list[Values]:
    """`members` are ascending places in the sample `x`. Each is in one of the groups."""
    groups = _on_plane(x, members) if x.dtype.kind == "c" else _on_line(x, members)
    return [group for group in groups if len(group)]


def bounds(x: Values, group: Values) -> tuple[complex, complex, int]:
    """The least and the greatest of a group, or opposite corners of its box; and how many points lie between."""
    if x.dtype.kind != "c":
        return x[group[0]], x[group[-1]], int(group[-1] - group[0] + 1)
    own = x[group]
    low, high = complex(own.real.min(), own.imag.min()), complex(own.real.max(), own.imag.max())
    between = (x.real >= low.real) & (x.real <= high.real) & (x.imag >= low.imag) & (x.imag <= high.imag)
    return low, high, int(between.sum())
