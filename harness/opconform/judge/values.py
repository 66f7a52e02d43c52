"""One actual array against one expected array. docs/verdicts.md gives the reason for each rule."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..expect.expectation import Expected
from ..terms import Verdict
from .outcome import Outcome
from .tolerances import EXACT
from .wording import number

FLUSHED = "subnormal numbers are flushed to zero, as in the FTZ and DAZ modes of x86 and in XLA"


@dataclass(frozen=True)
class Rule:
    """How one array is judged. `atol` is already scaled."""

    accuracy: str
    k: float = 0
    rtol: float = 0
    atol: float = 0
    pointwise: bool = True  # otherwise the array's largest value says whether a budget is too wide to mean anything
    loose: bool = False  # NaN and the infinities count as one
    signed_zeros: bool = False


class Comparison:
    """The limits around an expected array, worked out once for all the results that are held against it."""

    def __init__(self, expected: Expected, rule: Rule) -> None:
        self.expected, self.rule = expected, rule
        self.value = expected.value
        if not dtypes.inexact(expected.dtype):
            return
        self.form = dtypes.format_of(expected.dtype)
        self.exact = rule.accuracy in EXACT
        if self.exact:
            self.value = dtypes.widen(dtypes.cast(self.value, expected.dtype))
        self.size = np.where(np.isfinite(self.value), np.abs(self.value), 0)
        self.ulp = dtypes.ulp(self.size, expected.dtype)
        self.slack = _or_zero(expected.subgradient_width)
        # Half types accumulate in float32.
        self.u = min(self.form.u, 2.0**-24)
        self.drift = self.u * self.size if expected.terms > 1 else 0
        if self.exact:
            self.budget = self.tight = (
                (rule.accuracy == "quotient") * (self.size >= 2.0 ** (self.form.bits - 2)) * 2 * self.ulp
            )
            return
        budget = rule.k * (self.ulp + _or_zero(expected.rounding)) + math.sqrt(expected.terms) * self.drift
        vague = budget > (self.size if rule.pointwise else self.size.max(initial=0)) / 4
        self.budget = budget + self.slack
        self.tight = np.where(vague, rule.k * self.ulp + self.slack, self.budget)

    @cached_property
    def outer(self) -> Values:
        if self.exact:
            return np.asarray(self.budget)
        rule = self.rule
        drift = self.expected.terms * self.drift + 2 * self.u * _or_zero(self.expected.accumulation)
        return np.asarray(self.budget + drift + rule.rtol * self.size + max(rule.atol, self.form.tiny))

    @cached_property
    def ignored(self) -> Values:
        """The elements about which the reference says nothing."""
        ignored = np.zeros(self.value.shape, bool) if self.expected.undecided is None else self.expected.undecided
        return (
            ignored
            if self.expected.subgradient_width is None
            else ignored | (self.expected.subgradient_width > self.form.max)
        )

    def judge(self, actual: Values) -> Outcome:
        """`actual` has the expected shape."""
        with np.errstate(all="ignore"):
            if not dtypes.inexact(self.expected.dtype):
                return self._whole(actual)
            got = dtypes.widen(actual)
            error = np.abs(got - self.value)
            plain = (
                self.expected.undecided is None
                and self.expected.subgradient_width is None
                and not self.rule.signed_zeros
            )
            if plain and (error <= self.tight).all():
                return Outcome(Verdict.PASS, ulps=float((error / self.ulp).max(initial=0)))
            return self._closely(got, np.asarray(error))

    def accepts(self, actual: Values) -> Values:
        """Which elements of a floating-point array lie within the budget, or are not judged."""
        got = dtypes.widen(actual)
        same = (got == dtypes.widen(dtypes.cast(self.value, self.expected.dtype))) | (
            np.isnan(got) & np.isnan(self.value)
        )
        if self.expected.pole is not None:
            same |= self.expected.pole & ~np.isfinite(got)
        return np.asarray(same | (np.abs(got - self.value) <= self.budget) | self.ignored)

    def _whole(self, actual: Values) -> Outcome:
        undecided = np.zeros(actual.shape, bool) if self.expected.undecided is None else self.expected.undecided
        wrong = (actual != self.value) & ~undecided
        if wrong.any():
            return self._blame(Verdict.FAIL, "value", wrong, wrong, actual, None)
        return self._unblamed(undecided, 0.0)

    def _unblamed(self, undecided: Values, ulps: float) -> Outcome:
        count = int(undecided.sum())
        if count and count == undecided.size:
            return Outcome(Verdict.SKIPPED, message="the reference cannot decide any element", undecided=count)
        return Outcome(Verdict.PASS, ulps=ulps, undecided=count)

    def grade(self, actual: Values) -> tuple[Values, Values]:
        """Each element's error, and a number for the rule that decides it: 0 where it passes."""
        with np.errstate(all="ignore"):
            if not dtypes.inexact(self.expected.dtype):
                wrong = actual != self.value
                return np.where(wrong, np.inf, 0), np.select([self.ignored, wrong], [1, 2])
            got = dtypes.widen(actual)
            error, ladder = self._ladder(got, np.asarray(np.abs(got - self.value)))
            rules = [self.ignored, *(where for _, _, where, _ in ladder), error > self.tight]
            return error, np.select(rules, range(1, len(rules) + 1))

    def _closely(self, got: Values, error: Values) -> Outcome:
        error, ladder = self._ladder(got, error)
        judged = ~self.ignored
        measured = judged & np.isfinite(error) & (self.slack == 0)
        ulps = float(min((error / self.ulp)[measured].max(initial=0), np.finfo(float).max))
        for verdict, symptom, where, note in ladder:
            if np.any(where):
                return self._blame(
                    verdict, symptom, np.asarray(where), error / (self.outer + self.ulp), got, ulps, note
                )
        if vague := int((judged & (error > self.tight)).sum()):
            message = f"{vague} elements are undecided: one rounding of the input could change them entirely"
            return Outcome(Verdict.SKIPPED, "precision", message, undecided=vague + int(self.ignored.sum()))
        return self._unblamed(self.ignored, ulps)

    def _ladder(self, got: Values, error: Values) -> tuple[Values, Sequence[tuple[Verdict, str, Any, str]]]:
        """The errors as they count, and the elements that each verdict applies to, the gravest first."""
        value, expected, form = self.value, self.expected, self.form
        finite, due = np.isfinite(got), np.isfinite(value)
        # An infinity stands for every number beyond the dtype's largest.
        beyond = due & ~finite & (True if got.dtype.kind == "c" else np.sign(got) == np.sign(value))
        error = np.where(beyond & (self.size > form.max / 2) & ~self.exact, np.maximum(form.max - self.size, 0), error)
        same = (got == value) | (np.isnan(got) & np.isnan(value))
        if self.rule.loose or got.dtype.kind == "c":
            same |= ~finite & ~due
        pole = np.zeros(got.shape, bool) if expected.pole is None else expected.pole
        error = np.where(same | (pole & np.isnan(value) & ~finite), 0, np.where(np.isnan(error), np.inf, error))
        judged = ~self.ignored
        over = judged & (error > self.budget)
        flushed = over & (got == 0) & due & (self.size < form.tiny) & (expected.dtype != "float16")
        kinked = over & ~finite & (self.slack > 0)
        conventional = flushed | kinked | (over & pole & ~finite)
        wrong = over & ~conventional & (error > self.outer)
        excused = np.zeros(got.shape, bool)
        if expected.overflow_allowance is not None and not self.exact:
            excused = wrong & np.where(
                finite,
                error <= self.outer + self.rule.k * expected.overflow_allowance,
                expected.overflow_allowance > self.budget,
            )
        excused |= wrong & ~finite & (expected.overflowed and not self.exact)
        wrong &= ~excused
        signs = (
            self.rule.signed_zeros
            and got.dtype.kind == "f"
            and judged & (got == 0) & (value == 0) & (np.signbit(got) != np.signbit(value))
        )
        lost_nan = np.isnan(got) != np.isnan(value)
        ladder = (
            (Verdict.FAIL, "value", wrong & finite & due & (self.size <= form.max), ""),
            (Verdict.FAIL, "pole", wrong & pole, ""),
            (Verdict.FAIL, "overflow", wrong & ~lost_nan, ""),
            (Verdict.FAIL, "nan", wrong, ""),
            (Verdict.FAIL, "zero-sign", signs, ""),
            (Verdict.IMPRECISE, "precision", over & ~conventional & ~excused, ""),
            (Verdict.IMPRECISE, "precision", excused, "an intermediate result leaves the dtype's range"),
            (Verdict.DIFFERS, "convention", flushed, FLUSHED),
            (Verdict.DIFFERS, "convention", kinked, "there is no derivative at a kink, so NaN may stand for one"),
            (
                Verdict.DIFFERS,
                "convention",
                conventional,
                "IEEE 754 leaves the kind of non-finite value at such a pole open",
            ),
        )
        return error, ladder

    def _blame(
        self,
        verdict: Verdict,
        symptom: str,
        where: Values,
        badness: Values,
        got: Values,
        ulps: float | None,
        note: str = "",
    ) -> Outcome:
        index = tuple(map(int, np.unravel_index(np.argmax(np.where(where, badness, -1)), where.shape)))
        dtype = self.expected.dtype
        evidence: dict[str, Any] = {
            "array": self.expected.name,
            "index": index,
            "expected": number(self.value[index], dtype),
            "actual": number(got[index], dtype),
            "count": int(where.sum()),
            "of": where.size,
        }
        if dtypes.inexact(dtype) and not self.exact and symptom in ("value", "precision"):
            evidence["budget"], evidence["outer"] = (
                f"{float(limit[index]):.2g}" for limit in (np.asarray(self.budget), self.outer)
            )
        message = (
            f"expected {evidence['expected']}, got {evidence['actual']} ({evidence['count']} of {where.size} elements)"
        )
        undecided = 0 if self.expected.undecided is None else int(self.expected.undecided.sum())
        return Outcome(verdict, symptom, f"{message}: {note}" if note else message, ulps, undecided, evidence)


def _or_zero(bound: Values | None) -> Any:
    return 0 if bound is None else bound
