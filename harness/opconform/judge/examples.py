"""A spec's examples against its own reference."""

from decimal import Decimal
from typing import Any

import numpy as np

from .. import dtypes
from ..cases.case import Case
from ..cases.literals import as_numbers
from ..expect.expectation import Expectation, Expected
from ..spec.spec import Spec
from . import numbers


def _last_place(number: Any) -> float:
    """A number typed with four digits or more is taken as rounded; `0.5` and whole numbers are exact."""
    if number == np.round(number):
        return 0
    typed = [Decimal(repr(part)).normalize().as_tuple() for part in (complex(number).real, complex(number).imag)]
    exponents = [part.exponent for part in typed if isinstance(part.exponent, int) and len(part.digits) > 3]
    return 10.0 ** max(exponents) if exponents else 0


def _agrees(claimed: Any, expected: Expected) -> bool:
    given = as_numbers("expect", claimed)
    if given.shape != expected.value.shape:
        return False
    if not dtypes.inexact(expected.dtype):
        return bool((given == expected.value).all())
    last_places = np.reshape([_last_place(number) for number in given.ravel().tolist()], given.shape)
    size = np.where(np.isfinite(expected.value), np.abs(expected.value), 0)
    rounding = dtypes.format_of(expected.dtype).u * size + (0 if expected.rounding is None else expected.rounding)
    room = last_places + 16 * rounding + 1e-18 * size.max(initial=0)
    with np.errstate(all="ignore"):
        same = (given == dtypes.cast(expected.value, expected.dtype)) | (np.isnan(given) & np.isnan(expected.value))
        close = same | (np.abs(given - expected.value) <= room)
    return bool((close if expected.undecided is None else close & ~expected.undecided).all())


def example_mistake(spec: Spec, case: Case, expectation: Expectation) -> str:
    """Empty unless the case is an example whose `expect` the reference contradicts."""
    if case.expect is None or expectation.problem:
        return ""
    claimed, position = case.expect
    place = spec.document.where("examples", position, "expect")
    outputs = {expected.name: expected for expected in expectation.checks.get("output", [])}
    if not outputs:
        return f"{place}: the example lies outside the domain, so nothing can be expected of it"
    if not isinstance(claimed, dict):
        many = len(outputs) > 1 and isinstance(claimed, list) and len(claimed) == len(outputs)
        claimed = dict(zip(outputs, claimed if many else [claimed], strict=False))
    for name, value in claimed.items():
        if name not in outputs:
            return f'{place}: there is no output "{name}", only {", ".join(outputs)}'
        try:
            if not _agrees(value, outputs[name]):
                given = numbers.array(outputs[name].value, outputs[name].dtype)
                return f"{place}: the example expects {value}, but the reference gives {given}"
        except ValueError as error:
            return f"{place}: {error}"
    return ""
