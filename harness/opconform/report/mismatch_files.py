"""A failed call as files: its inputs, and each wrong array with a map of its errors."""

import re
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np

from ..dtypes import Values
from ..matching.measuring import ELEMENT_LIMIT
from ..matching.mismatches import FailedCall

_CELLS, _CELL_PIXELS, _HEADER_PIXELS = 96, 7, 44


def _storable(values: Values) -> Values:
    """numpy's files have no bfloat16 or float8. float32 holds those exactly."""
    return values if values.dtype.isbuiltin == 1 else values.astype(np.float32)


def _worst_in_cells(scores: Values) -> Values:
    for axis, size in enumerate(scores.shape):
        scores = np.maximum.reduceat(scores, np.arange(0, size, -(-size // _CELLS)), axis)
    return scores


def _colour(score: float) -> str:
    """From white to grey within the limit, and red beyond it."""
    return "#c62828" if score > ELEMENT_LIMIT else "#" + f"{255 - round(150 * score / ELEMENT_LIMIT):02x}" * 3


def error_map(title: str, scores: Values) -> str:
    """An SVG picture. Its columns are the last axis, and its rows all others."""
    matrix = scores.reshape(-1, scores.shape[-1] if scores.ndim else 1)
    cells = _worst_in_cells(matrix)
    squares = (
        f'<rect x="{column}" y="{row}" width="1" height="1" fill="{_colour(score)}"/>'
        for (row, column), score in np.ndenumerate(cells)
    )
    width, height = _CELLS * _CELL_PIXELS, len(cells) * _CELL_PIXELS + _HEADER_PIXELS
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" '
        f'font-size="14" shape-rendering="crispEdges"><rect width="100%" height="100%" fill="white"/>'
        f'<text y="15">{escape(title)}: {len(matrix)} rows, {matrix.shape[1]} columns</text>'
        '<text y="34">Each square shows its worst element: darker is nearer the limit, red is beyond it.</text>'
        f'<g transform="translate(0 {_HEADER_PIXELS}) scale({_CELL_PIXELS})">{"".join(squares)}</g></svg>\n'
    )


def save_failure(failure: FailedCall, folder: Path) -> list[str]:
    """The names of the files that it wrote."""
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {
        **failure.trial.values,
        **{f"cotangent of {path}": each for path, each in failure.trial.cotangents.items()},
    }
    np.savez(folder / "inputs.npz", allow_pickle=False, **{name: _storable(each) for name, each in arrays.items()})
    written = ["inputs.npz"]
    for mismatch in failure.mismatches:
        if values := mismatch.values:
            stem = re.sub(r"\W+", "_", mismatch.subject).strip("_")
            np.savez(
                folder / f"{stem}.npz", actual=_storable(values.actual), expected=values.expected, errors=values.scores
            )
            (folder / f"{stem}.svg").write_text(error_map(mismatch.subject, values.scores), encoding="utf-8")
            written += [f"{stem}.npz", f"{stem}.svg"]
    return written
