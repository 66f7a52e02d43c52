"""What `opconform try` prints."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.text import Text

from ... import dtypes
from ...execute.execution import Arrays
from ...expect.readings import PreparedCase
from ...judge import messages, numbers
from ...judge.limits import undecided_mask
from ...run.single_case import Tried
from ...terms import SCHEMA
from .export import error_fields, strict
from .terminal import headed

_FIELDS = ("target", "form", "mode", "check", "verdict", "ulps", "message")


def law_of(prepared: PreparedCase, check: str) -> dict[str, Any] | None:
    """What is expected of a sampler, in place of values."""
    if not prepared.expectation.law or check not in ("output", "distribution"):
        return None
    law = prepared.expectation.law.distribution
    return {"law": law.dist.name, "mean": float(law.mean()), "variance": float(law.var())}


def _expected(prepared: PreparedCase, check: str) -> tuple[Arrays, int]:
    """The arrays, and how many of their elements are undecided."""
    wanted = prepared.expectation.checks.get(check, [])
    undecided = sum(int(undecided_mask(each).sum()) for each in wanted)
    return [dtypes.cast(each.value, each.dtype) for each in wanted], undecided


def _values(arrays: Arrays) -> Any:
    """One array as it is, and several as a list."""
    each = [None if a is None else dtypes.in_plain_numpy(a).tolist() for a in arrays]
    return each[0] if len(each) == 1 else each or None


def _text(arrays: Arrays) -> str:
    return "  ".join("None" if each is None else numbers.array(each, each.dtype.name, 200) for each in arrays)


def as_json(prepared: PreparedCase, check: str, results: Sequence[Tried]) -> Any:
    arrays, undecided = _expected(prepared, check)
    lines = [
        {**{key: getattr(result, key) for key in _FIELDS}, **error_fields(result), "actual": _values(actual)}
        for result, actual, _ in results
    ]
    about = {"schema": SCHEMA, "op": prepared.spec.op, "dtype": prepared.case.dtype, "check": check}
    expected = law_of(prepared, check) or _values(arrays)
    return strict({**about, "expected": expected, "undecided": undecided, "results": lines})


def for_terminal(prepared: PreparedCase, check: str, results: Sequence[Tried]) -> Iterator[str | Text]:
    (arrays, undecided), law = _expected(prepared, check), law_of(prepared, check)
    names = [each.name for each in prepared.expectation.checks.get(check, [])]
    yield f"{prepared.spec.op}  {prepared.case.dtype}  {check}" + (f"  ({', '.join(names)})" if len(names) > 1 else "")
    expected = ", ".join(f"{key} {value}" for key, value in law.items()) if law else _text(arrays)
    nothing = "an exception" if check == "raises" else "nothing: the input is outside the domain"
    yield f"expected  {expected or nothing}" + (f"  ({messages.undecided_elements(undecided)})" if undecided else "")
    for result, actual, call in results:
        error = f"  ({result.error_text})" if result.error_text else ""
        yield headed(result.verdict, f"{result.target}  {result.form}  {result.mode}{error}")
        yield from (f"  {line}" for line in (call, _text(actual), result.message) if line)
