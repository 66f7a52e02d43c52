"""Other readings of a case, under which a result that looks wrong may be right."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..dtypes import Values
from ..ref.marks import Sort
from ..spec.expressions import expression
from ..spec.model import Convention
from ..spec.releases import in_versions
from ..spec.spec import Spec
from ..spec.strategies import strategy_of
from ..terms import DERIVATIVES
from . import flushing
from .compute import expect, reference
from .expectation import Expectation, Expected, map_arrays


class Cited(NamedTuple):
    """A convention, as a result names it."""

    name: str
    summary: str
    source: str = ""


# The conventions that any operator may follow. A spec's own cannot have a hyphen in its name.
FLUSHING = Cited(
    "flushed-subnormals", "subnormal numbers are flushed to zero, as in the FTZ and DAZ modes of x86 and in XLA"
)
NAN_AT_KINKS = Cited("nan-at-kinks", "there is no derivative at a kink, so NaN may stand for one")
OPEN_POLES = Cited("open-poles", "IEEE 754 leaves the kind of non-finite value at such a pole open")
NO_EMPTY_TENSORS = Cited("no-empty-tensors", "empty tensors are refused, by a check that says so")
BEFORE_EMPTY_TENSORS = Cited(
    "before-empty-tensors", "this release is older than the framework's support for empty tensors"
)
GENERAL_CONVENTIONS = {
    cited.name: cited for cited in (FLUSHING, NAN_AT_KINKS, OPEN_POLES, NO_EMPTY_TENSORS, BEFORE_EMPTY_TENSORS)
}


class Reading(NamedTuple):
    expectation: Expectation
    convention: Cited | None = None  # a result that matches `differs` by this; without one, it passes
    by_element: bool = False  # it may hold for some elements only, as in a vector loop but not in its scalar tail
    seen_as: Callable[[Values], Values] | None = None  # what it makes of a result before that is compared

    def sees(self, results: Sequence[Any]) -> list[Any]:
        return [map_arrays(self.seen_as, each) if self.seen_as else each for each in results]

    def rules_out(self, seen: Values, expected: Expected) -> Values:
        """The elements that it cannot explain, though the usual limits would admit them."""
        if self.convention is not FLUSHING or seen.shape != expected.value.shape:
            return np.zeros(seen.shape, bool)
        return flushing.cannot_give(seen, expected)


def _with_floats_rounded(case: Case, dtype: str) -> Case:
    """The case with its Python floats rounded to the dtype, as a kernel may take them."""

    def rounded(name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [rounded(name, item) for item in value]
        if name in case.scalars and value.dtype.kind == "f":
            return dtypes.cast(value, dtype).astype(float)
        return float(dtypes.cast(value, dtype)) if type(value) is float else value

    return dataclasses.replace(case, args={name: rounded(name, value) for name, value in case.args.items()})


def _differs(changed: Case, case: Case) -> bool:
    """A digest is slow to take of large arrays, so they are known by their identity where that will do."""
    if all(mine is theirs for (_, mine), (_, theirs) in zip(changed.arrays(), case.arrays(), strict=True)):
        return changed.outline != case.outline
    return changed.digest != case.digest


def _one_step(case: Case, towards: float) -> Case:
    def stepped(value: Any) -> Any:
        if not isinstance(value, np.ndarray) or value.dtype.name not in dtypes.FLOATS:
            return value
        return np.where(value == 0, value, np.nextafter(value, dtypes.cast(towards, value.dtype.name)))

    return dataclasses.replace(case, args={name: stepped(value) for name, value in case.args.items()})


@dataclass(frozen=True, eq=False)
class PreparedCase:
    """A case with what the reference expects of it. Its other readings are worked out once, and only when wanted."""

    spec: Spec
    case: Case
    expectation: Expectation
    precise: bool = False  # no reading of it may come from the fast tier
    _others: dict[tuple[str, str], Expectation] = field(default_factory=dict, repr=False)
    _precisely: dict[str, "PreparedCase"] = field(default_factory=dict, repr=False)

    @classmethod
    def of(cls, spec: Spec, case: Case, checks: Sequence[str]) -> "PreparedCase":
        return cls(spec, case, expect(spec, case, checks))

    @property
    def is_scalar(self) -> bool:
        return reference(self.spec)[1] is Sort.SCALAR

    def precisely(self, check: str) -> "PreparedCase":
        """The case in extended precision, or on Arb throughout."""
        if check not in self._precisely:
            expectation = expect(self.spec, self.case, [check], precise=True)
            self._precisely[check] = PreparedCase(self.spec, self.case, expectation, precise=True)
        return self._precisely[check]

    def conventions(self, framework: str, version: str = "") -> Iterator[tuple[Cited, Convention]]:
        """Those of the spec that a framework may follow on this case, in that version or else in its newest."""
        for name, convention in self.spec.model.conventions.items():
            if framework not in (convention.frameworks or [framework]) or not in_versions(version, convention.versions):
                continue
            with self.spec.at("conventions", name, "when"):
                applies = not convention.when or expression(convention.when)(self.case.scope)
            if applies:
                yield Cited(name, convention.summary, convention.source), convention

    def _expect(self, key: str, case: Case, check: str, convention: str | None = None) -> Expectation:
        if (key, check) not in self._others:
            self._others[key, check] = expect(self.spec, case, [check], convention, precise=self.precise)
        return self._others[key, check]

    def readings(self, check: str, framework: str, version: str = "") -> Iterator[Reading]:
        case = self.case
        real = dtypes.real_of(case.promoted) if dtypes.inexact(case.promoted) else "float32"
        for dtype in dict.fromkeys([real, "float32"]) if real != "float64" else ():
            if _differs(rounded := _with_floats_rounded(case, dtype), case):
                yield Reading(self._expect(f"rounded to {dtype}", rounded, check))
        for cited, convention in self.conventions(framework, version):
            if convention.reference or convention.set or convention.dtypes or convention.defaults.keys() & case.omitted:
                yield Reading(self._expect(cited.name, case, check, cited.name), cited)
        flushed_args = {name: map_arrays(flushing.without_subnormals, value) for name, value in case.args.items()}
        if _differs(flushed := dataclasses.replace(case, args=flushed_args), case):
            inputs = flushing.selectable_inputs(self.spec, case) if check == "output" else ()
            seen_as = partial(flushing.with_selected_flushed, inputs=inputs, elementwise=self.spec.kind.elementwise)
            yield Reading(self._expect(FLUSHING.name, flushed, check), FLUSHING, by_element=True, seen_as=seen_as)
        if check in DERIVATIVES and strategy_of(case.strategy).at_kinks and self.spec.kind.elementwise:
            # One rounding away from a kink, the slope on its other side is a backward-stable answer.
            for towards in (np.inf, -np.inf):
                yield Reading(self._expect(f"towards {towards}", _one_step(case, towards), check), by_element=True)
