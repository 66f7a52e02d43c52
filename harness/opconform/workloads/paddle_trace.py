"""Paddle's own API trace, which FLAGS_trace_api writes: a line for each call, in the order that they were made."""

import ast
import dataclasses
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .limits import MAX_LINE, checked_tensor
from .log_text import ValueReader, at_line, check_room, dotted_name, excerpt, numbered_lines, parsed
from .records import Argument, Opaque, RecordedCall, TensorSummary, Workload

ANY_LINE = re.compile(r"\s*paddle\.[\w.]+\(")
#: A whole argument made of what NumPy prints for an array. The tracer leaves off the outer brackets.
_PRINTED_ARRAY = re.compile(r"(?:(?<=[(=])|(?<=, ))[-+.\d\s\[\]TrueFalsinf]++(?=, )")
_ARRAY = "ndarray"


def _word(name: str) -> Argument:
    """Other words are dtypes, which stand bare in Dtype(float32) and type(numpy.float32)."""
    if name == _ARRAY:
        return Opaque("NumPy array")
    dtype = name.rpartition(".")[2]
    if not re.fullmatch(r"(b?float|u?int|complex|bool)\w{0,12}", dtype):
        raise ValueError(f"unknown name {excerpt(name)}")
    return {"float": "float64", "int": "int64", "bool_": "bool"}.get(dtype, dtype)


def _tensor(shape: Any, dtype: Any) -> TensorSummary:
    if not isinstance(shape, tuple) or not isinstance(dtype, str):
        raise ValueError('write a tensor as Tensor([2, 3],"float32")')
    return checked_tensor(TensorSummary(shape, dtype))


_VALUES = ValueReader(
    _word,
    {
        **{"Tensor": _tensor, "tuple": lambda *items: items, "slice": slice, "complex": complex},
        **dict.fromkeys(("paddle.Size", "Dtype", "VarType", "type"), lambda value: value),
    },
)


def _whole_lines(path: Path) -> Iterator[tuple[int, str]]:
    """A printed array may go on over further lines, which are indented."""
    start, text = 0, ""
    for number, line in numbered_lines(path):
        if text and not text.endswith(")") and line[0] == " " and len(text) < MAX_LINE:
            text += line
            continue
        if text:
            yield start, text
        start, text = number, line.strip()
    if text:
        yield start, text


def _call(line: str, place: str) -> RecordedCall:
    if not ANY_LINE.match(line):
        raise ValueError(f'expected a call such as paddle.tanh(Tensor([2],"float32"), ), not {excerpt(line)}')
    text = _PRINTED_ARRAY.sub(lambda found: _ARRAY if re.search(r"[^\s\[]\s+[^\s\]]", found[0]) else found[0], line)
    node = parsed(text.replace("list[", "["))
    if not isinstance(node, ast.Call) or not (name := dotted_name(node.func)):
        raise ValueError("a line holds one call; nothing in a trace is evaluated")
    args = tuple(map(_VALUES.value, node.args))
    if name.endswith(("__getitem__", "__setitem__")) and len(node.args) > 1:
        is_tuple = isinstance(node.args[1], ast.Call) and dotted_name(node.args[1].func) == "tuple"
        args = (args[0], args[1] if is_tuple else (args[1],), *args[2:])
    return RecordedCall("paddle", name, args, _VALUES.keywords(node), places=(place,))


def read_paddle_trace(path: Path) -> Workload:
    calls: dict[str, RecordedCall] = {}
    counts: Counter[str] = Counter()
    for number, line in _whole_lines(path):
        if line not in calls:
            with at_line(path, number):
                check_room(len(calls))
                calls[line] = _call(line, f"{path.name}:{number}")
        counts[line] += 1
    counted = tuple(dataclasses.replace(call, count=counts[line]) for line, call in calls.items())
    return Workload(path.stem, counted, {"framework": "paddle", "format": "API trace"})
