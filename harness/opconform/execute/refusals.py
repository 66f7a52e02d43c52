"""Which exceptions on valid input say that something is not offered, as opposed to broken."""

import re
from collections.abc import Callable

from .execution import Step

#: Whether the same form raises under the same check, in the same mode, on the plainest case of the dtype.
PlainestRaises = Callable[[Step], bool]

_ABOUT_TYPES = re.compile(
    r"dtype|\btypes?\b|(float|double)(?!tensor)|half|\bu?int(eg|\d|\b)|\blong\b|complex|bool", re.IGNORECASE
)
#: A compiler that writes C++ which does not build has a bug, whatever types the error names.
_ADMITS_A_BUG = re.compile(r"internal (assert|error)|report (a|this) bug|C\+\+ compile error", re.IGNORECASE)
#: These describe the tensors that they fell over, and so name a type without being about it.
_NAMES_A_TYPE_IN_PASSING = re.compile(r"modified by an inplace operation|unexpected kernel")
_FORBIDS_NO_ELEMENTS = re.compile(
    r"\b(not|cannot|non)\W(be |an? )*empty|\bempty (tensor|array)\b|not (be|contain) (0|zero)\b|\bpositive\b"
    r"|((greater|larger) than|>) 0\b(?!\.\d)|(at least|greater than or equal to|>=) 1\b(?!\.\d| tensor)",
    re.IGNORECASE,
)


def _cannot_be_a_refusal(words: str) -> bool:
    return bool(_ADMITS_A_BUG.search(words) or _NAMES_A_TYPE_IN_PASSING.search(words))


def is_about_types(message: str) -> bool:
    words = message.partition(":")[2]
    return bool(_ABOUT_TYPES.search(words)) and not _cannot_be_a_refusal(words)


def refuses_types(step: Step, message: str, plainest_raises: PlainestRaises) -> bool:
    """There is no kernel for these types."""
    case, (exception, _, words) = step.call.case, message.partition(":")
    if _cannot_be_a_refusal(words):
        return False
    about_types = is_about_types(message)
    # No framework owes promotion or Python operands.
    if case.scalars or "+" in case.dtype:
        return about_types or exception in ("TypeError", "NotImplementedError")
    # The plainest input of that dtype must draw a complaint too; and every kernel has float32.
    return about_types and case.dtype != "float32" and plainest_raises(step)


def lacks_derivative(step: Step, message: str, plainest_raises: PlainestRaises) -> bool:
    """No framework owes a forward or a second derivative. One that it gives on the plainest case, it does offer."""
    return step.check in ("grad2", "jvp") and not _ADMITS_A_BUG.search(message) and plainest_raises(step)


def has_empty_tensor(step: Step) -> bool:
    """Among its inputs, or its expected outputs."""
    outputs = step.call.expectation.checks.get("output", ())
    return step.call.case.empty or any(each.value.size == 0 for each in outputs)


def refuses_empty_tensors(step: Step, message: str) -> bool:
    """The call itself says that sizes must be positive. Once it has taken an empty tensor, it owes the gradient."""
    is_deliberate = _FORBIDS_NO_ELEMENTS.search(message) and not _ADMITS_A_BUG.search(message)
    return step.check == "output" and has_empty_tensor(step) and bool(is_deliberate)
