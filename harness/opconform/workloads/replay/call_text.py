"""A recorded call on one line, as its framework spells it."""

from typing import Any

from ..records import Opaque, RecordedCall, TensorSummary

_MOST_ITEMS = 8


def _spelled(value: Any) -> str:
    if isinstance(value, TensorSummary):
        return f"{value.dtype}[{', '.join(map(str, value.shape))}]"
    if isinstance(value, (tuple, list)):
        return f"[{', '.join([*map(_spelled, value[:_MOST_ITEMS]), *['...'] * (len(value) > _MOST_ITEMS)])}]"
    if isinstance(value, slice):
        ends = (value.start, value.stop, *[value.step] * (value.step is not None))
        return ":".join("" if end is None else _spelled(end) for end in ends)
    if isinstance(value, Opaque):
        return f"<{value.type_name}>"
    return "..." if value is Ellipsis else repr(value)


def call_text(call: RecordedCall) -> str:
    named = (f"{name}={_spelled(value)}" for name, value in call.kwargs.items())
    return f"{call.name}({', '.join([*map(_spelled, call.args), *named])})"
