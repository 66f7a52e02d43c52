"""How much a failing result matters. docs/severity.md states the rule.

It needs only what every format of a run has stored, so an old run gets today's rule.
"""

import re
from collections.abc import Collection
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from .. import dtypes
from ..cases import ids
from ..spec.strategies import strategy_of
from ..terms import GATING, STRICT, WHOLE_ARRAY, Severity, Symptom, Verdict
from .results import StoredResult


class InputRarity(IntEnum):
    """Each value is the points that such input takes off."""

    ORDINARY = 0
    SPECIAL = 1
    EXTREME = 3


#: Real work meets these now and then.
SPECIAL_STRATEGIES = frozenset(
    {"nan", "inf", "zero", "points", "roots", "small", "large", "offset", "invalid", "outside"}
)
#: These go to the ends of a dtype.
EXTREME_STRATEGIES = frozenset(
    {"wide", "subnormal", "extreme", "overflow", "powers", "huge", "edges", "big_integers", "far"}
)
_COMMON_DTYPES = ("float32", "bfloat16", "float16", "int64", "float64", "int32", "bool")  # the commonest first
_RARE_CHECKS = ("grad2", "jvp")
#: In a case's id: a number of ten million or more, with eight digits before its point or a large exponent.
_HUGE_PARAMETER = re.compile(r"=-?(\d{8}|[\d.]+e\d\d)")

_FATAL, _SILENT, _MILD = 6, 4, 2
#: Any other symptom is a wrong answer that nothing warns of.
_POINTS = {
    **dict.fromkeys([Symptom.CRASH, Symptom.MEMORY, Symptom.HANG], _FATAL),
    **dict.fromkeys([Symptom.EXCEPTION, Symptom.DTYPE, Symptom.POLE, Symptom.SEED], _MILD),
    Symptom.ACCEPTED: _MILD + InputRarity.SPECIAL,  # its input is always special
    Symptom.ZERO_SIGN: 0,
}
_LARGE_ERROR = 0.01
#: In a half type, a hundredth is only a few roundings.
_LARGE_ULPS = 16
_NEGLIGIBLE_NORMWISE = 1e-5


class Grounds(NamedTuple):
    """What a result's severity follows from."""

    fault: int  # the points for what went wrong
    rarity: InputRarity
    rare_dtype: bool
    rare_check: bool

    @property
    def deductions(self) -> int:
        return self.rarity + self.rare_dtype + self.rare_check

    @property
    def severity(self) -> Severity:
        points = self.fault - self.deductions
        return Severity.HIGH if points >= _SILENT else Severity.MEDIUM if points >= _MILD else Severity.LOW


@lru_cache(maxsize=1 << 12)
def input_rarity(case: str) -> InputRarity:
    """From a case's id."""
    strategy = strategy_of(case.split("/")[2]).name
    if strategy in EXTREME_STRATEGIES:
        return InputRarity.EXTREME
    unusual = ids.has_empty_tensor(case) or ids.begins_with_0d(case) or _HUGE_PARAMETER.search(case)
    return InputRarity.SPECIAL if strategy in SPECIAL_STRATEGIES or unusual else InputRarity.ORDINARY


@cache
def _spacing(mix: str) -> float:
    """One ULP as a share of a number, in the widest floating-point dtype of a mix; 0 if it has none."""
    return min((2 * float(dtypes.format_of(name).u) for name in mix.split("+") if dtypes.inexact(name)), default=0)


def is_close_in_norm(result: StoredResult) -> bool:
    return result.tally is not None and 0 < result.tally.normwise < _NEGLIGIBLE_NORMWISE


def is_large_error(result: StoredResult) -> bool:
    """Whether wrong values are wrong in their first two digits. A wrong integer always is."""
    if result.ulps is None or not (result.ulps or result.tally):
        return True
    normwise = result.tally.normwise if result.tally else 0
    if result.reason in WHOLE_ARRAY:
        return normwise >= _LARGE_ERROR
    # Ordinary values are of one size, so an element can then be far off only by lying near zero.
    if is_close_in_norm(result) and input_rarity(result.case) is InputRarity.ORDINARY:
        return False
    # An operator that turns integers into floats mostly gives float32.
    relative = result.ulps * (_spacing(result.dtype) or _spacing("float32"))
    return not result.ulps or (max(relative, normwise) >= _LARGE_ERROR and result.ulps >= _LARGE_ULPS)


def grounds(result: StoredResult) -> Grounds:
    is_small = result.symptom == Symptom.VALUE and not is_large_error(result)
    fault = _MILD if is_small else _POINTS.get(result.symptom, _SILENT)
    return Grounds(fault, input_rarity(result.case), result.dtype not in _COMMON_DTYPES, result.check in _RARE_CHECKS)


def severity(result: StoredResult) -> Severity | None:
    """None unless the verdict is fail, crash or timeout."""
    return grounds(result).severity if result.verdict in GATING else None


def is_chosen(result: StoredResult, severities: Collection[Severity]) -> bool:
    """Whether `--severity` shows it. An error always shows, and what is imprecise or differs counts as low."""
    if not severities or result.verdict == Verdict.ERROR:
        return True
    return result.verdict in STRICT and (severity(result) or Severity.LOW) in severities


def worst_first(result: StoredResult) -> tuple[int, ...]:
    """A key for sorting: by severity, and within one the most ordinary call first. What does not fail comes last."""
    found, level = grounds(result), severity(result)
    return (
        list(Severity).index(level) if level else len(Severity),
        0 if level else -result.verdict.gravity,
        found.deductions,
        -found.fault,
        result.mode != "eager",
        _COMMON_DTYPES.index(result.dtype) if result.dtype in _COMMON_DTYPES else len(_COMMON_DTYPES),
    )
