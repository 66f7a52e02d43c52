import pytest

from opconform import dtypes
from opconform.execute.calls import Binder
from opconform.expect.readings import PreparedCase
from opconform.judge.checks import Answer, Judge
from opconform.judge.evidence import Evidence
from opconform.judge.outcome import Outcome
from opconform.judge.tolerances import load_table
from opconform.script.failure import Failure
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.info import TargetInfo
from opconform.targets.launch import StartedTarget
from opconform.terms import Reason, Symptom, Verdict
from opconform_worker.protocol import Reply, Status


def made_up_failure(target, prefix, check="output", mode="eager", broken=""):
    """What a release would give whose numbers are off by 100, or break the property `broken`."""
    op, dtype, _, *variant = prefix.split("/")
    spec, name = load().specs[op], target.framework.speaks
    spec = spec.variants[variant[0]] if variant else spec
    case = next(case for case in Selection().generate(spec, (dtype,)) if case.id.startswith(prefix))
    prepared = PreparedCase.of(spec, case, [check])
    call, judge = Binder().bind(spec.forms[name][0], prepared), Judge(load_table("default", load().roots), name)
    outputs, wrong = (
        [
            dtypes.cast(each.value + (0 if broken else 100), each.dtype)
            for each in prepared.expectation.checks.get(key, ())
        ]
        for key in ("output", check)
    )
    if check == "distribution":
        outcome = Outcome(Verdict.FAIL, Symptom.LAW, Reason.WRONG_LAW)
    elif broken:
        outcome = Outcome(Verdict.FAIL, Symptom.PROPERTY, evidence=Evidence(property=broken, outer="1e-3"))
    else:
        (outcome,) = judge.outcomes([Answer(prepared, check, wrong)])
    started = StartedTarget(name, target, TargetInfo(framework=name, version="0", build="0"))
    reply = Reply(Status.OK, tuple(map(dtypes.to_wire, wrong)))
    return Failure(call, judge, started, call.task(check, mode, 5, outputs), reply, outcome, "", len(outputs))


@pytest.fixture
def made_up():
    return made_up_failure
