"""Which recorded defects a workload's calls can reach."""

from opconform.report.reachable import reachable_causes
from opconform.spec.suite import load
from opconform.store.results import StoredResult
from opconform.targets.info import TargetInfo
from opconform.terms import Symptom, Verdict
from opconform.workloads.records import SpecCall, TensorSummary
from opconform.workloads.replay.cases import case_id
from opconform.workloads.replay.plan import PlannedCase, ReplayPlan, recipe_of

PADDLE = TargetInfo(framework="paddle", version="3.3.1", build="3.3.1", device="cpu")


def reached(call, check="output", verdict=Verdict.PASS, symptom=Symptom.NONE):
    case = PlannedCase(case_id(load().specs[call.op], call), recipe_of(call))
    result = StoredResult(case.id, "paddle", "function", "eager", check, verdict, symptom)
    causes = reachable_causes(ReplayPlan("", "model", (), (case,)), PADDLE, [result])
    return " ".join(cause.summary for cause in causes)


def test_by_check_and_only_if_the_call_ran_without_showing_it():
    silu = SpecCall("silu", {"x": TensorSummary((4,), "float32")}, grad=("x",))
    assert "exp(-x) overflows" in reached(silu, "grad")
    assert not reached(silu, "output") and not reached(silu, "grad", Verdict.UNSUPPORTED)
    assert not reached(silu, "grad", Verdict.FAIL, Symptom.NAN)


def test_by_parameters_and_dtype():
    def loss(**params):
        tensors = {"x": TensorSummary((4, 9), "float32"), "labels": TensorSummary((4,), "int64")}
        return reached(SpecCall("cross_entropy", tensors, params))

    assert "label_smoothing" in loss(label_smoothing=0.1) and "label_smoothing" not in loss(label_smoothing=0.0)
    assert "at -64" in loss()
    table = {dtype: TensorSummary((9, 4), dtype) for dtype in ("bfloat16", "float32")}
    lookups = {
        d: SpecCall("embedding", {"weight": t, "indices": TensorSummary((4,), "int64")}) for d, t in table.items()
    }
    assert "stalls" in reached(lookups["bfloat16"], "grad") and "stalls" not in reached(lookups["float32"], "grad")
