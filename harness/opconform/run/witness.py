"""A small input and a script for each failing finding, kept in the run so that a report needs nothing else."""

import os
import weakref
from dataclasses import dataclass, field

from ..script.writer import write
from ..store.results import Result
from ..targets.worker import Worker
from ..terms import GATING
from . import replies
from .pairing import Pairing, Step
from .shrink import NOT_ALONE, Bench, Sighting, shrink

MOST_BYTES = 6000
_TRIES = 10
#: CPU seconds for one try.
_TIMEOUT = 1.0
#: Beyond this many elements, the reference alone costs a try more than a witness may.
_LARGEST = 20_000
#: Frameworks that compile something for each new shape, and the checks in which they do.
_COMPILING = {"jax": ("output", "grad", "grad2", "jvp", "raises"), "mindspore": ("jvp",)}


@dataclass
class _Notes:
    """Tries run in a worker of their own, so that nothing they do can reach a verdict."""

    worker: Worker
    witnessed: set[tuple[str, str]] = field(default_factory=set)


_notes: "weakref.WeakKeyDictionary[Pairing, _Notes]" = weakref.WeakKeyDictionary()


def _size(step: Step) -> int:
    return sum(values.size for _, values in step.call.case.arrays())


def _rank(step: Step) -> tuple[object, ...]:
    case = step.call.case
    return (
        -step.outcome.verdict.gravity,
        NOT_ALONE in step.outcome.message,
        step.mode != "eager",
        not step.call.primary,
        _size(step) > 400,
        bool(case.layouts),
        case.strategy not in ("example", "ordinary", "grid"),
        _size(step),
    )


def _tries(step: Step, pairing: Pairing) -> int:
    dear = step.mode != "eager" or step.check == "distribution" or step.check in _COMPILING.get(pairing.framework, ())
    if step.outcome.symptom in ("crash", "memory", "hang") or _size(step) > _LARGEST or dear:
        return 0
    # On a device, a new worker imports its framework.
    return _TRIES if pairing.live.target.device == "cpu" else 0


def _witness(step: Step, pairing: Pairing, worker: Worker) -> dict[str, object]:
    plain = step
    while plain.after and (plain.check != "output" or plain.reply.get("status") != "ok"):
        plain = plain.after
    best = Sighting(step.call, step.judge, step.check, step.mode, step.reply, step.outcome, replies.arrays(plain.reply))
    if tries := _tries(step, pairing):
        worker.genuine |= pairing.worker.genuine | pairing.quarantine.genuine
        timeout = min(_TIMEOUT, pairing.selection.timeout)
        bench = Bench(
            pairing.spec, step.call.form, step.check, step.mode, step.judge.table, pairing.live, worker, timeout
        )
        best = shrink(best, bench, tries)
    smallest = {**replies.evidence(best.call, best.check, best.outcome), "message": best.outcome.message}
    size = sum(values.size for _, values in best.call.case.arrays())
    pinned = size > 1000 or best.call.case.strategy == "subnormal"
    script = write(best.subject(pairing.live, pairing.selection.timeout), pinned, NOT_ALONE in best.outcome.message)
    return {"smallest": smallest, **({"script": script.text} if len(script.text) <= MOST_BYTES else {})}


def attach(results: list[Result], pairing: Pairing) -> list[Result]:
    """The results that `pairing.run` just gave, with a witness in the evidence of one for each new failing finding."""
    failing = [step for step in pairing.steps if step.outcome.verdict in GATING]
    if not failing:
        return results
    if pairing not in _notes:
        _notes[pairing] = _Notes(Worker(pairing.live.control))
        weakref.finalize(pairing, _notes[pairing].worker.close)
    notes, results = _notes[pairing], list(results)
    places = {(result.case, result.form, result.mode, result.check): at for at, result in enumerate(results)}
    for step in sorted(failing, key=_rank):
        at = places.get((step.call.case.id, step.call.form.name, step.mode, step.check))
        if at is None or (step.check, step.outcome.symptom) in notes.witnessed:
            continue
        notes.witnessed.add((step.check, step.outcome.symptom))
        try:
            witness = _witness(step, pairing, notes.worker)
        except Exception:
            # A run is for its verdicts; `opconform repro` reports what goes wrong here.
            if os.environ.get("OPCONFORM_DEBUG"):
                raise
            continue
        results[at] = results[at]._replace(evidence={**(results[at].evidence or {}), **witness})
    return results
