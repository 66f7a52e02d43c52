"""PyTorch's operator logs: an `Operator:` line, then a `cnt:` line for each distinct call of it."""

import ast
import dataclasses
import re
from pathlib import Path
from typing import Any

from ..errors import unknown
from .limits import MAX_COUNT, checked_tensor
from .log_text import ValueReader, at_line, check_room, excerpt, numbered_lines, parsed
from .records import Argument, Opaque, RecordedCall, TensorSummary, Workload

ANY_LINE = re.compile(r"\s*(Operator|cnt)\s*:")
_OPERATOR = re.compile(r"\s*Operator\s*:\s*([A-Za-z_][\w.:]{0,200})", re.ASCII)
_CALL = re.compile(r"\s*cnt\s*:\s*([0-9]{1,30})\s*,\s*(.*)")

_DTYPES = {
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"c{bits}": f"complex{bits}" for bits in (32, 64, 128)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{"bf16": "bfloat16", "b8": "bool", "f8e4m3fn": "float8_e4m3fn", "f8e5m2": "float8_e5m2"},
}


def _word(name: str) -> str:
    """A dtype, or a name such as torch.strided."""
    if name in _DTYPES:
        return _DTYPES[name]
    if re.fullmatch(r"torch\.[a-z]\w{0,40}", name):
        return name.removeprefix("torch.")
    raise ValueError(unknown("name", name[:60], _DTYPES))


def _tensor(shape: Any, dtype: Any, stride: Any = None) -> TensorSummary:
    if not isinstance(shape, tuple) or not isinstance(dtype, str) or not isinstance(stride, tuple | None):
        raise ValueError("write a tensor as T([2, 3], f32), or T([2, 3], f32, stride=(1, 2))")
    return checked_tensor(TensorSummary(shape, _DTYPES.get(dtype, dtype), stride))


_VALUES = ValueReader(_word, {"T": _tensor, "ST": lambda *_: Opaque("sparse tensor"), "device": lambda type, **_: type})


def _arguments(text: str) -> tuple[tuple[Argument, ...], dict[str, Argument]]:
    match parsed(text):
        case ast.Tuple(elts=[ast.Tuple(elts=args) | ast.List(elts=args), ast.Dict(keys=keys, values=values)]):
            names = [key.value for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
            if len(names) == len(keys):
                return tuple(map(_VALUES.value, args)), dict(zip(names, map(_VALUES.value, values), strict=True))
    raise ValueError("after the count come ((arguments), {'keyword': argument})")


def read_operator_log(path: Path) -> Workload:
    calls: dict[tuple[str, str], RecordedCall] = {}
    name = ""
    for number, line in numbered_lines(path):
        with at_line(path, number):
            if heading := _OPERATOR.fullmatch(line):
                name = heading[1]
                continue
            if not (entry := _CALL.fullmatch(line)):
                raise ValueError(f'expected "Operator: NAME" or "cnt: COUNT, ARGUMENTS", not {excerpt(line.strip())}')
            if not name:
                raise ValueError('a call comes before the first "Operator:" line')
            count, key = int(entry[1]), (name, entry[2])
            if not 0 < count <= MAX_COUNT:
                raise ValueError(f"a count is from 1 to {MAX_COUNT:,}")
            if key in calls:
                calls[key] = dataclasses.replace(calls[key], count=calls[key].count + count)
            else:
                check_room(len(calls))
                calls[key] = RecordedCall("torch", name, *_arguments(entry[2]), count, (f"{path.name}:{number}",))
    return Workload(path.stem, tuple(calls.values()), {"framework": "torch", "format": "operator log"})
