"""An adapter's `lacks`: the checks and dtypes that its framework does not have at all."""

from collections.abc import Mapping

from .. import dtypes
from ..errors import Incomplete, unknown
from ..terms import CHECKS, DERIVATIVES

_CHECKS = {
    **{check: (check,) for check in CHECKS if check != "output"},
    "grad": ("grad", "grad2"),  # A second derivative is the gradient of a gradient.
    "gradients": DERIVATIVES,
    "derivatives": DERIVATIVES,
}


def _names(word: str) -> tuple[str, ...]:
    try:
        return _CHECKS.get(word.strip().lower()) or dtypes.expand(word)
    except ValueError:
        known = [*_CHECKS, *dtypes.GROUPS, *dtypes.NAMES]
        raise Incomplete(f'in its adapter\'s "lacks": {unknown("check or dtype", word, known)}') from None


def reasons(framework: str, declared: Mapping[str, str]) -> dict[str, str]:
    """For each check and dtype that the declared words stand for, what its results say."""
    return {
        name: f"{framework} has no {word}{f': {why}' if why else ''}"
        for word, why in declared.items()
        for name in _names(word)
    }
