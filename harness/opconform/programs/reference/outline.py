"""A program's call as a case that has shapes and dtypes but no values, so that specs' rules and forms apply to it."""

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np

from ... import dtypes
from ...cases.case import Case, shaped
from ...cases.settings import typed
from ...spec.expressions import BUILTINS, expression, resolve
from ...spec.model import as_list
from ...spec.spec import Spec
from ..program import Call, Invalid
from .estimate import Estimate


def takes(spec: Spec, dtype: str) -> bool:
    """Few specs list int16, whose kernels are those of its neighbours."""
    return dtype in spec.dtypes or (dtype == "int16" and {"int8", "int32"} <= set(spec.dtypes))


def blank(shape: tuple[int, ...], dtype: str) -> Any:
    return np.broadcast_to(np.zeros((), dtypes.numpy_dtype(dtype)), shape)


def _common_dtype(spec: Spec, call: Call, operands: Mapping[str, Any]) -> str:
    leading = [name for name in operands if spec.args[name].follows or spec.args[name].dtypes]
    tensors: list[Estimate] = [each for name in leading for each in as_list(operands[name])]
    names = [each.dtype for each in tensors]
    names += [call.params[name] for name, arg in spec.args.items() if arg.is_case_dtype]
    if len(set(names)) > 1 and not (spec.kind.elementwise and all(each.shape for each in tensors)):
        # PyTorch lets a tensor without axes count for less.
        raise Invalid("only elementwise operators promote, and only tensors with axes")
    if not names or not all(takes(spec, name) for name in names):
        raise Invalid(f"{spec.op} does not take {names}")
    return str(functools.reduce(dtypes.promote, names))


def _check_numbers(call: Call, dtype: str) -> None:
    """Frameworks promote differently by a number that the tensors' dtype cannot hold."""
    for number in call.numbers.values() if not dtypes.inexact(dtype) else ():
        if dtype == "bool" or type(number) is not int or not np.iinfo(dtype).min <= number <= np.iinfo(dtype).max:
            raise Invalid(f"{number} is no {dtype}")


def outline_of(spec: Spec, call: Call, operands: Mapping[str, Any]) -> Case:
    """`operands` has an estimate, or a list of them, for each of the call's tensors."""
    dtype = _common_dtype(spec, call, operands)
    _check_numbers(call, dtype)
    args: dict[str, Any] = {}
    for name, arg in spec.args.items():
        if name in operands:
            blanks = [blank(each.shape, each.dtype) for each in as_list(operands[name])]
            args[name] = blanks if arg.count else blanks[0]
            if not arg.follows and args[name].dtype != (arg.dtype or "int64").replace("real", dtype):
                raise Invalid(f"{name} has another dtype")
        elif name in call.numbers:
            args[name] = np.array(call.numbers[name])
        elif name in call.params or arg.optional or arg.has_default:
            args[name] = typed(arg, call.params.get(name, arg.default))
        else:
            raise Invalid(f"{name} is missing")
    scope = {name: shaped(value) for name, value in args.items()}
    args |= {name: resolve(args[name], scope) for name in spec.params}
    omitted = frozenset(args.keys() - {*operands, *call.numbers, *call.params})
    case = Case("", spec.op, dtype, dtype, "", "", 0, args, omitted, frozenset(call.numbers))
    # A constraint on a spec's symbols is about the sizes of its own cases.
    for constraint in map(expression, spec.model.where):
        if constraint.names <= {*args, *BUILTINS} and not constraint(case.scope):
            raise Invalid(constraint.text)
    return case
