"""A recorded call in the specs' terms."""

import dataclasses
from typing import Any

from ..spec.suite import Catalogue
from .mapping import names
from .mapping.applying import apply
from .mapping.fitting import Circumstances
from .mapping.refusal import Refusal
from .mapping.rule_book import rule_books
from .records import Expressed, LeftOut, NotExpressed, Obstacle, RecordedCall, TensorSummary, Translation


def _without_gradients(value: Any) -> Any:
    if isinstance(value, TensorSummary) and value.requires_grad:
        return dataclasses.replace(value, requires_grad=False)
    return tuple(map(_without_gradients, value)) if isinstance(value, tuple) else value


def translate(call: RecordedCall, catalogue: Catalogue) -> Translation:
    """Any call gets an answer. Only a mistake in a mapping file raises, as InputError."""
    book = rule_books(catalogue).get(call.framework)
    if book is None:
        return NotExpressed(Obstacle.NO_OPERATOR)
    args, kwargs = call.args, call.kwargs
    if not call.backward:
        args, kwargs = _without_gradients(args), {name: _without_gradients(value) for name, value in kwargs.items()}
    circumstances = Circumstances(
        backward=call.backward,
        in_place=names.is_in_place(call.name),
        result=next(iter(call.results), None),
        autocast=call.autocast is not None,
    )
    try:
        mapped = apply(book, call.name, args, kwargs, circumstances)
    except Refusal as refusal:
        return refusal.reason
    distinct = {repr(each): each for each in mapped.calls if each.output or each.grad}
    return Expressed(tuple(distinct.values()), tuple(dict.fromkeys(mapped.without))) if distinct else LeftOut()
