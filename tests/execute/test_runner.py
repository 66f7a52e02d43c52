"""Telling a missing kernel from a broken one, by the dtype's plainest case."""

from opconform.execute.runner import CaseRunner
from opconform.judge.tolerances import load_table
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.info import TargetInfo
from opconform.targets.launch import RunningTarget
from opconform.targets.target import choose
from opconform.terms import Symptom, Verdict
from opconform_worker.protocol import Reply, Status


class SortsWithoutIndices:
    """A worker whose one result has a gradient for one shape only."""

    def __init__(self, shape):
        self.shape = shape

    def run(self, tasks):
        (task,) = tasks
        if task.differentiated:
            return [Reply(Status.RAISED, message="ValueError: the cotangent does not fit a row of the result")]
        if task.inputs[0].data.shape != self.shape:
            return [Reply(Status.RAISED, message="TypeError: no float64 buffer of that shape")]
        return [Reply(Status.OK, task.cotangents)]


def test_a_broken_gradient_of_a_form_with_fewer_outputs_is_no_missing_kernel():
    catalogue = load()
    spec = catalogue.specs["sort"]
    plainest, *others = Selection().generate(spec, ("float64",))
    shape = plainest.args["x"].shape
    case = next(
        case for case in others if "grad" in case.derivatives and case.size > 1 and case.args["x"].shape != shape
    )
    worker = SortsWithoutIndices(shape)
    (paddle,) = choose(["paddle"], ())
    target = RunningTarget("paddle", paddle, TargetInfo(framework="paddle", version="3.0"), lambda: worker, worker)
    runner = CaseRunner(spec, target, load_table("default", catalogue.roots), 5, worker, plainest)
    outcome = runner.run_case(case, runner.forms()[0], "grad", "eager", "float64").outcome
    assert (outcome.verdict, outcome.symptom) == (Verdict.FAIL, Symptom.EXCEPTION)
