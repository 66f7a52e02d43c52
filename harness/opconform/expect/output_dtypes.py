"""The dtype of each output, from the rules in a spec."""

from .. import dtypes
from ..cases.case import Case
from ..spec.expressions import formula
from ..spec.model import Convention
from ..spec.spec import Spec

#: What these rules make of integers. The default floating-point type is the framework's to choose.
_OF_INTEGERS = {"float": ("float32", "float64"), "complex": ("complex64", "complex128"), "sum": ("int64",)}


def dtype_rules(spec: Spec, case: Case, convention: Convention | None = None) -> dict[str, str]:
    """By output."""
    rules = {name: output.dtype for name, output in spec.outputs.items()}
    if convention:
        rules |= convention.dtypes if isinstance(convention.dtypes, dict) else dict.fromkeys(rules, convention.dtypes)
    return {name: str(computed(case.scope)) if (computed := formula(rule)) else rule for name, rule in rules.items()}


def output_dtypes(rule: str, case: Case) -> tuple[str, ...]:
    """The expected dtype, then any that are as right. A rule is an argument's name, a dtype's, or a word below."""
    promoted = case.promoted
    if rule in case.args:
        argument = case.scope[rule]
        return (str(getattr(argument, "dtype", argument) or promoted),)
    if rule == "sum" and promoted == "uint8":
        return ("int64", "uint64")
    if rule in _OF_INTEGERS and not dtypes.inexact(promoted):
        return _OF_INTEGERS[rule]
    if rule in ("same", "float", "sum"):
        return (promoted,)
    if rule == "real":
        return (dtypes.real_of(promoted),)
    if rule == "complex":
        return (dtypes.complex_of(promoted),)
    return ("int64", "int32") if rule == "index" else (rule,)
