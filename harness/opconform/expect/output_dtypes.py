"""The dtype of each output, from the rules in a spec."""

from typing import NamedTuple

from .. import dtypes
from ..cases.case import Case
from ..spec.model import Convention
from ..spec.spec import Spec


class OutputDType(NamedTuple):
    name: str
    alternatives: tuple[str, ...] = ()  # others that are as right


def dtype_rules(spec: Spec, convention: Convention | None) -> dict[str, str]:
    """By output."""
    rules = {name: output.dtype for name, output in spec.outputs.items()}
    if convention is None:
        return rules
    if isinstance(convention.dtypes, dict):
        return rules | convention.dtypes
    return dict.fromkeys(rules, convention.dtypes)


def output_dtype(rule: str, case: Case) -> OutputDType:
    """A rule is an argument's name, a dtype's name, or one of the words below."""
    promoted = case.promoted
    if rule in case.args:
        argument = case.scope[rule]
        return OutputDType(str(getattr(argument, "dtype", argument) or promoted))
    # Integers become the default floating-point type, which is the framework's to choose.
    if rule == "float" and not dtypes.inexact(promoted):
        return OutputDType("float32", ("float64",))
    if rule == "complex" and not dtypes.inexact(promoted):
        return OutputDType("complex64", ("complex128",))
    if rule == "sum" and not dtypes.inexact(promoted):
        return OutputDType("int64", ("uint64",) if promoted == "uint8" else ())
    if rule in ("same", "float", "sum"):
        return OutputDType(promoted)
    if rule == "real":
        return OutputDType(dtypes.real_of(promoted))
    if rule == "complex":
        return OutputDType(dtypes.complex_of(promoted))
    if rule == "index":
        return OutputDType("int64", ("int32",))
    return OutputDType(rule)
