"""An operator's calls in one version of a framework, with what a porter must know of each."""

from collections.abc import Iterator
from typing import NamedTuple

from ...grouping import group_by
from ...spec.description import CallInfo, OperatorInfo
from ...targets.info import TargetInfo
from .wording import listed


class NotedCall(NamedTuple):
    form: CallInfo
    notes: list[str]


def _about_outputs(form: CallInfo, outputs: list[str]) -> Iterator[str]:
    if form.order is None:
        if outputs[1:]:
            yield f"Returns ({', '.join(outputs)})."
        return
    returned = ", ".join(name or "_" for name in form.order)
    given = [name for name in form.order if name]
    in_order = [name for name in outputs if name in given]
    said = f"Returns ({returned})" if form.order[1:] else f"Returns only {returned}"
    yield f"{said}, in another order than the definition's ({', '.join(outputs)})." if given != in_order else f"{said}."
    if None in form.order:
        yield "What stands at _ is not an output of the definition, and is not judged."
    if missing := [name for name in outputs if name not in given]:
        yield f"Does not return {listed(missing)}."


def _notes(form: CallInfo, operator: OperatorInfo) -> Iterator[str]:
    variant = operator.variants.get(form.form.partition(".")[0])
    yield from _about_outputs(form, variant.outputs if variant else operator.outputs)
    for parameter, spellings in form.rename.items():
        yield f"For {parameter}, write {listed([f'{theirs} for {ours}' for ours, theirs in spellings.items()])}."
    for text, names in group_by(form.layout, form.layout.__getitem__).items():
        yield f"Has the axes of {listed(names)} in another layout: {text.removeprefix('=')}."
    if form.times:
        yield f"Does not take {form.times}: multiply the result by it."
    if form.plus:
        yield f"Does not take {form.plus}: add it to the result."
    if form.mutates:
        yield f"Writes its result into {form.mutates}."
    if form.updates:
        yield f"Updates {listed(form.updates)} in place."


def calls_on(target: TargetInfo, operator: OperatorInfo) -> list[NotedCall]:
    forms = [form for form in operator.calls.get(target.spoken, ()) if form.covers(target.version)]
    return [NotedCall(form, list(_notes(form, operator)) if form.call else []) for form in forms]
