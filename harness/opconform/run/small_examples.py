"""A small input and a script for each failing finding, kept in the run so that a report needs nothing else."""

import os
import socket
import threading
import weakref

from ..execute import replies
from ..execute.runner import Pairing, Step
from ..script.writer import write
from ..shrink.search import Bench, Sighting, oddness, shrink
from ..store.results import Result
from ..targets.launch import RunningTarget
from ..targets.worker import Worker
from ..terms import GATING, NEEDS_HISTORY

MOST_BYTES = 6000
#: One try finds the element of an elementwise fault, where other operators need one for each axis.
_TRIES, _ELEMENTWISE_TRIES = 5, 2
#: CPU seconds for one try.
_TIMEOUT = 1.0
#: Beyond this many elements, the reference alone costs a try more than a witness may.
_LARGEST = 20_000


#: For each pairing, the checks and symptoms that have their witness.
_witnessed: "weakref.WeakKeyDictionary[Pairing, set[tuple[str, str]]]" = weakref.WeakKeyDictionary()
#: For each target, the worker that runs this thread's tries, so that nothing they do can reach a verdict. It serves
#: many operators, because starting one costs more than all the tries of a finding.
_own = threading.local()


def _worker(live: RunningTarget) -> Worker:
    workers: dict[socket.socket, Worker] = vars(_own).setdefault(str(os.getpid()), {})
    for ended in [control for control in workers if control.fileno() < 0]:
        workers.pop(ended).close()
    return workers.setdefault(live.control, live.worker())


def _size(step: Step) -> int:
    return sum(values.size for _, values in step.call.case.arrays())


def _rank(step: Step) -> tuple[object, ...]:
    case = step.call.case
    return (
        -step.outcome.verdict.gravity,
        NEEDS_HISTORY in step.outcome.message,
        step.mode != "eager",
        not step.call.primary,
        not 0 < _size(step) <= 400,
        bool(case.layouts),
        oddness(case.strategy),
        _size(step),
    )


def _tries(step: Step, pairing: Pairing) -> int:
    dear = step.mode != "eager" or step.check == "distribution" or step.check in pairing.live.compiles
    if step.outcome.symptom in ("crash", "memory", "hang") or not 0 < _size(step) <= _LARGEST or dear:
        return 0
    # On a device, one more worker would hold one more context.
    if pairing.live.target.device != "cpu":
        return 0
    return _ELEMENTWISE_TRIES if pairing.spec.model.kind == "elementwise" else _TRIES


def _witness(step: Step, pairing: Pairing) -> dict[str, object]:
    plain = step
    while plain.after and (plain.check != "output" or plain.reply.get("status") != "ok"):
        plain = plain.after
    best = Sighting(step.call, step.judge, step.check, step.mode, step.reply, step.outcome, replies.arrays(plain.reply))
    if tries := _tries(step, pairing):
        worker = _worker(pairing.live)
        worker.genuine |= pairing.worker.genuine | pairing.quarantine.genuine
        timeout = min(_TIMEOUT, pairing.selection.timeout)
        bench = Bench(
            pairing.spec, step.call.form, step.check, step.mode, step.judge.table, pairing.live, worker, timeout
        )
        best = shrink(best, bench, tries)
        # These are the signs of a kernel that writes out of bounds, or leaves its framework broken.
        if step.outcome.symptom in ("shape", "accepted") or not all(v.size for _, v in step.call.case.arrays()):
            worker.close()
    smallest = {**replies.evidence(best.call, best.check, best.outcome), "message": best.outcome.message}
    size = sum(values.size for _, values in best.call.case.arrays())
    pinned = size > 1000 or best.call.case.strategy == "subnormal"
    script = write(best.subject(pairing.live, pairing.selection.timeout), pinned, NEEDS_HISTORY in best.outcome.message)
    return {"smallest": smallest, **({"script": script.text} if len(script.text) <= MOST_BYTES else {})}


def attach(results: list[Result], pairing: Pairing) -> list[Result]:
    """The results that `pairing.run` just gave, with a witness in the evidence of one for each new failing finding."""
    failing = [step for step in pairing.steps if step.outcome.verdict in GATING]
    if not failing:
        return results
    witnessed, results = _witnessed.setdefault(pairing, set()), list(results)
    places = {(result.case, result.form, result.mode, result.check): at for at, result in enumerate(results)}
    for step in sorted(failing, key=_rank):
        at = places.get((step.call.case.id, step.call.form.name, step.mode, step.check))
        if at is None or (step.check, step.outcome.symptom) in witnessed:
            continue
        witnessed.add((step.check, step.outcome.symptom))
        try:
            witness = _witness(step, pairing)
        except Exception:
            # A run is for its verdicts; `opconform repro` reports what goes wrong here.
            _worker(pairing.live).close()
            continue
        results[at] = results[at]._replace(evidence={**(results[at].evidence or {}), **witness})
    return results
