"""What a reference's function does with a framework's results, written down as one numpy expression.

A property such as Q R = A is Python code in a reference, which a script cannot import. Run on `Written` arrays, it
gives the source of both sides, with whatever does not depend on the results worked out.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from .. import dtypes
from ..dtypes import Values
from . import literals

_SIGNS = {
    **{"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "matmul": "@", "bitwise_and": "&"},
    **{"bitwise_or": "|", "less": "<", "less_equal": "<=", "greater": ">", "greater_equal": ">="},
    **{"equal": "==", "not_equal": "!="},
}
_FACTS = ("shape", "ndim", "size", "dtype")


class Sheet:
    """The constants of one tracing. `leaked` says that values got out, so that some of those may not be constant."""

    def __init__(self, inputs: Mapping[str, Any]) -> None:
        self.inputs = {id(value): name for name, value in inputs.items() if isinstance(value, np.ndarray)}
        self.constants: dict[str, Values] = {}
        self.leaked = False

    def source(self, item: Any, tight: bool = False) -> str:
        if isinstance(item, Written):
            return f"({item.text})" if tight and item.loose else item.text
        if isinstance(item, (list, tuple)):
            items = ", ".join(map(self.source, item))
            return f"[{items}]" if isinstance(item, list) else f"({items}{',' * (len(item) == 1)})"
        if isinstance(item, slice):
            return f"slice({self.source(item.start)}, {self.source(item.stop)}, {self.source(item.step)})"
        if isinstance(item, np.ndarray) and item.ndim:
            name = f"{self.inputs[id(item)]}_values" if id(item) in self.inputs else f"known{len(self.constants)}"
            self.constants[name] = literals.plain(item)
            return name
        if isinstance(item, (np.ndarray, np.generic)):
            return literals.number(literals.plain(np.asarray(item)).item())
        if isinstance(item, (type, np.dtype)):
            return repr(literals.plain(np.zeros(0, item)).dtype.name)
        if item is None or item is ... or isinstance(item, (int, float, complex, str)):
            return "..." if item is ... else literals.number(item)
        self.leaked = True
        return "None"

    def index(self, item: Any) -> str:
        if isinstance(item, slice):
            parts = ["" if part is None else self.source(part) for part in (item.start, item.stop, item.step)]
            return ":".join(parts if parts[2] else parts[:2])
        return ", ".join(map(self.index, item)) if isinstance(item, tuple) and item else self.source(item)

    def called(self, name: str, function: Callable[..., Any], args: Sequence[Any], named: Mapping[str, Any]) -> Any:
        value = function(*bare(args), **{key: bare(item) for key, item in named.items()})
        words = [*map(self.source, args), *(f"{key}={self.source(item)}" for key, item in named.items())]
        text = f"{name}({', '.join(words)})"
        if isinstance(value, (list, tuple)):
            return [Written(self, item, f"{text}[{place}]") for place, item in enumerate(value)]
        if not isinstance(value, (np.ndarray, np.generic, bool)):
            self.leaked = True
            return value
        return Written(self, value, text)


class Written(NDArrayOperatorsMixin):
    """An array, and the source that computes it. If that is `loose`, it needs brackets as an operand."""

    def __init__(self, sheet: Sheet, value: Any, text: str, loose: bool = False) -> None:
        self.sheet, self.value, self.text, self.loose = sheet, value, text, loose

    def __array_ufunc__(self, ufunc: Any, method: str, *args: Any, **named: Any) -> Any:
        if "out" in named:
            return NotImplemented
        if method == "__call__" and ufunc.__name__ in _SIGNS and not named:
            text = f" {_SIGNS[ufunc.__name__]} ".join(self.sheet.source(item, tight=True) for item in args)
            return Written(self.sheet, ufunc(*bare(args)), text, loose=True)
        name = f"np.{ufunc.__name__}{'' if method == '__call__' else f'.{method}'}"
        return self.sheet.called(name, getattr(ufunc, method), args, named)

    def __array_function__(self, function: Any, types: Any, args: Any, named: Any) -> Any:
        return self.sheet.called(
            f"{function.__module__.replace('numpy', 'np', 1)}.{function.__name__}", function, args, named
        )

    def __array__(self, dtype: Any = None, copy: Any = None) -> Values:
        self.sheet.leaked = True
        return np.asarray(self.value, dtype)

    def __getitem__(self, index: Any) -> "Written":
        text = f"{self.sheet.source(self, tight=True)}[{self.sheet.index(index)}]"
        return Written(self.sheet, self.value[bare(index)], text)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        member, text = getattr(self.value, name), f"{self.sheet.source(self, tight=True)}.{name}"
        if callable(member):
            return lambda *args, **named: self.sheet.called(text, member, args, named)
        return member if name in _FACTS else Written(self.sheet, member, text)

    def __len__(self) -> int:
        return len(self.value)

    def __bool__(self) -> bool:
        return bool(self.value)


def bare(item: Any) -> Any:
    if isinstance(item, (list, tuple)):
        return type(item)(map(bare, item))
    return item.value if isinstance(item, Written) else item


def _another(array: Values) -> Values:
    """Other values, which are indices still if these are."""
    return np.asarray(array == 0, array.dtype) if array.dtype.kind in "iub" else np.asarray(array + 1)


def transcribe(
    function: Callable[[list[Any]], Sequence[Any]], results: Mapping[str, Values], inputs: Mapping[str, Any]
) -> tuple[list[str], list[str]] | None:
    """The statements that define constants, and an expression for each thing that `function` makes of the results.

    None if the function does something that cannot be followed.
    """

    def once(arrays: Sequence[Values]) -> tuple[tuple[list[str], list[str]], bool]:
        sheet = Sheet(inputs)
        made = function([Written(sheet, array, name) for name, array in zip(results, arrays, strict=True)])
        if not any(isinstance(item, Written) for item in made):
            raise TypeError("nothing depends on the results")
        texts = [sheet.source(item, tight=True) for item in made]
        names = set(re.findall(r"\w+", " ".join(texts)))
        used = {name: values for name, values in sheet.constants.items() if name in names}
        return ([f"{name} = {literals.array(values)}" for name, values in used.items()], texts), sheet.leaked

    try:
        with np.errstate(all="ignore"):
            written, leaked = once([*results.values()])
            # A constant that is the same for other results is one.
            changes = (lambda array: np.roll(array, 1), _another) if leaked else ()
            trials = (once([change(array) for array in results.values()])[0] for change in changes)
            return written if all(trial == written for trial in trials) else None
    except Exception:
        return None


def widened(source: str, dtype: str) -> str:
    """As references see a result, as near as float64 comes."""
    wide = "complex128" if dtype in dtypes.COMPLEX else "float64"
    return f"{source}.astype(np.{wide})" if dtypes.inexact(dtype) and dtype != wide else source
