"""One case that the user wrote out, on the reference and on targets."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from .. import dtypes
from ..errors import InputError, unknown
from ..spec.reading import read_text
from ..spec.spec import Spec
from .case import Case
from .literals import WrongDType, literal_case

MAX_ELEMENTS = 1 << 25


def _value(name: str, text: str) -> Any:
    if not text.endswith(".npy"):
        return read_text(name, re.sub(r"^\((.*,.*)\)$", r"[\1]", text)).data
    try:
        values = np.load(text, mmap_mode="r", allow_pickle=False)
    except (OSError, ValueError, EOFError) as error:
        raise InputError(
            f"{text}: cannot be read as an array of numbers: {getattr(error, 'strerror', None) or error}"
        ) from None
    if values.size > MAX_ELEMENTS:
        raise InputError(f"{text}: {values.size:,} elements are more than the limit of {MAX_ELEMENTS:,}")
    return np.array(values)


def named_arguments(spec: Spec, pairs: Iterable[tuple[str | None, Any]]) -> dict[str, Any]:
    """A value without a name is for the spec's next argument."""
    given: dict[str, Any] = {}
    order = iter(spec.args)
    for named, value in pairs:
        name = named or next(order, None)
        if name is None:
            raise InputError(f"too many arguments; {spec.op} takes {', '.join(spec.args)}")
        if name not in spec.args or name in given:
            raise InputError(f'"{name}" is given twice' if name in given else unknown("argument", name, spec.args))
        given[name] = value.tolist() if name in spec.params and isinstance(value, (np.ndarray, np.generic)) else value
    return given


def read_case(spec: Spec, texts: Sequence[str], dtype: str | None) -> Case:
    """Each text is a literal or a .npy file: in the spec's order, or after NAME=."""
    for text in (text for text in texts if text.startswith("--")):
        raise InputError(
            unknown("option", text, ["--dtype", "--target", "--mode", "--check", "--form", "--json", "--suite"])
        )
    matches = [re.fullmatch(r"([A-Za-z]\w*)=(.*)", text, re.DOTALL) for text in texts]
    given = named_arguments(spec, [(m[1], m[2]) if m else (None, text) for m, text in zip(matches, texts, strict=True)])
    return case_of(spec, named_arguments(spec, [(name, _value(name, text)) for name, text in given.items()]), dtype)


def case_of(spec: Spec, given: dict[str, Any], dtype: str | None, usual: str = "float32") -> Case:
    """Without a dtype: that of an array, or else the first that holds the values, beginning with `usual`."""
    filed = [
        value.dtype.name for name, value in given.items() if isinstance(value, np.ndarray) and spec.args[name].follows
    ]
    if dtype and dtype not in spec.dtypes:
        raise InputError(f"{spec.op} is not specified for {dtype}, only for {', '.join(spec.dtypes)}")
    failure = ""
    for candidate in (
        [dtype]
        if dtype
        else [
            name
            for name in (*filed, usual, "float32", "float64", "int64", dtypes.complex_of(usual), *dtypes.NAMES)
            if name in spec.dtypes
        ]
    ):
        try:
            return literal_case(spec, candidate, given, 0, "try")
        except WrongDType as error:
            failure = str(error)
        except (ValueError, TypeError) as error:
            raise InputError(str(error)) from None
    raise InputError(failure)
