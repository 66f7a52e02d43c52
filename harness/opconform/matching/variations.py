"""Other values for the caller's inputs, of the same shapes. Each shows faults that ordinary values hide."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from ..dtypes import Values
from .formats import is_continuous
from .problem import Input, MatchTrial

VARIATIONS = ("scaled", "offset", "far", "negative")
#: Small enough that an epsilon of 1e-6 counts beside a variance.
_SCALE = 2.0**-8
#: In the input's own RMS. The near offset makes the errors of a sum add up. The far one overflows an exponential
#: or a float16 square, and cancels a variance that is taken in one pass; a half type keeps only a bit or two
#: of its values there.
_OFFSET, _FAR_OFFSETS, _FAR_OFFSET = 2, {"bfloat16": 128, "float16": 512}, 1024
#: An offset makes terms cancel, and honest algorithms differ in how much that costs them.
_OFFSET_SLACK, _FAR_SLACK = 2, 4
#: A mask adds this, or less, to what it leaves out.
_MASKED = -1e4


def _wide(values: Values) -> Values:
    return values.astype(np.promote_types(values.dtype, np.float32) if values.itemsize > 2 else np.float32)


def is_mask(given: Input) -> bool:
    """Floats that are all 0 or 1, or all 0 or one very negative number."""
    if given.values.dtype.kind == "c":
        return False
    values = _wide(given.values)
    others = values[values != 0]
    if not others.size or np.any(others != others[0]):
        return False
    return bool(others[0] <= 0.99 * _MASKED or (others[0] == 1 and others.size < values.size))


def is_data(given: Input) -> bool:
    """Not a mask, labels, indices or quantised values."""
    return is_continuous(given.dtype) and not is_mask(given)


def _moved(values: Values, scale: float, offset: float, seed: int) -> Values:
    """Masked and infinite elements stay, and so does the sign of an input that is never positive."""
    wide = _wide(values)
    is_ordinary = np.isfinite(wide) & (wide.real > 0.99 * _MASKED)
    ordinary = wide if is_ordinary.all() else wide[is_ordinary]
    if not ordinary.size:
        return values
    size = float(np.sqrt(np.mean(np.square(np.abs(ordinary)), dtype=float))) or 1
    moved = wide * scale + (-offset if ordinary.real.max() <= 0 and ordinary.any() else offset) * size
    if offset and np.all(ordinary == ordinary.flat[0]):
        # Weights that are all 1 would hide a kernel that reads the wrong one.
        moved = moved + size * np.random.default_rng(seed).uniform(-0.5, 0.5, values.shape)
    return np.where(is_ordinary, moved, wide).astype(values.dtype)


def _varied(given: MatchTrial, description: str, scale: float, offsets: Mapping[str, float]) -> MatchTrial:
    moved = {name: _moved(given.values[name], scale, offset, given.seed) for name, offset in offsets.items()}
    return MatchTrial(f"with {description}", {**given.values, **moved}, given.seed, is_required=False)


def _scaled(given: MatchTrial, names: Sequence[str]) -> MatchTrial:
    return _varied(given, f"{', '.join(names)} scaled by 1/{1 / _SCALE:.0f}", _SCALE, dict.fromkeys(names, 0))


def _offset(given: MatchTrial, names: Sequence[str]) -> MatchTrial:
    trial = _varied(given, f"{', '.join(names)} offset by {_OFFSET} RMS", 1, dict.fromkeys(names, _OFFSET))
    return replace(trial, slack=_OFFSET_SLACK)


def _far(given: MatchTrial, first: str, offset: int, others: Sequence[str] = ()) -> MatchTrial:
    description = f"{first} offset by {offset} RMS" + (f", and {', '.join(others)} by {_OFFSET}" if others else "")
    trial = _varied(given, description, 1, {first: offset, **dict.fromkeys(others, _OFFSET)})
    return replace(trial, slack=_FAR_SLACK, is_extreme=True)


def _has_both_signs(values: Values) -> bool:
    wide = _wide(values).real
    return bool(wide.max() > 0 > wide.min())


def alternatives(variation: str, given: MatchTrial, names: Sequence[str]) -> Iterator[MatchTrial]:
    """The first of these that the definition can take is tried. Each is milder than the one before."""
    first, *others = names
    far = _FAR_OFFSETS.get(given.values[first].dtype.name, _FAR_OFFSET)
    if variation in ("scaled", "offset"):
        vary = _scaled if variation == "scaled" else _offset
        yield from (vary(given, chosen) for chosen in ([names, [first]] if others else [names]))
    elif variation == "far":
        yield from (_far(given, first, offset) for offset in (far, far // 16))
    elif _has_both_signs(given.values[first]):
        # With the others positive, products are negative too. That shows a maximum that starts from 0.
        yield from (_far(given, first, offset, others) for offset in (-far, -_OFFSET))


def _with_first_row_zero(values: Values) -> Values:
    changed = values.copy()
    changed[(0,) * (values.ndim - 1)] = 0
    return changed


def _with_elements(values: Values, special: float) -> Values:
    """The first, the last and one in between, where tiles begin and end."""
    changed = values.copy()
    changed.reshape(-1)[[0, values.size // 2, -1]] = special
    return changed


def special_trials(given: MatchTrial, name: str) -> Iterator[MatchTrial]:
    """Gradients beside an infinity or a NaN depend on the order of the steps, so there only outputs count."""
    values = given.values[name]
    changes: Mapping[str, Values] = {
        "a row of zeros": _with_first_row_zero(values),
        **{str(special): _with_elements(values, special) for special in (np.nan, np.inf, -np.inf)},
    }
    for description, changed in changes.items():
        is_finite = bool(np.isfinite(changed).all())
        yield MatchTrial(f"with {description} in {name}", {**given.values, name: changed}, given.seed, True, is_finite)
