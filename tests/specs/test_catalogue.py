"""Every bundled operator: it lints, its derivatives match differences, and each of its calls runs."""

import contextlib
import dataclasses
import os
import re
from unittest import mock

import numpy as np
import pytest

from commands import TESTED
from judging import TABLE
from opconform.cases import profiles
from opconform.cases.building import Recipe, build
from opconform.cases.settings import OMITTED, Role, settings
from opconform.execute.calls import obstacle
from opconform.execute.schedule import Schedule
from opconform.expect.compute import expect, probe
from opconform.expect.readings import PreparedCase
from opconform.grouping import group_by
from opconform.lint import check_spec
from opconform.programs.recording import OPERATOR
from opconform.report import notes
from opconform.run.recording import run_and_record
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform.terms import CHECKS, DERIVATIVES, JUDGED, PROGRAM, Reason, Symptom

SPECS = load().specs
#: Each spec, and each variant as `op.variant`.
VARIANTS = {
    ".".join(filter(None, [op, each.variant])): each for op, spec in SPECS.items() for each in spec.with_variants
}
# These read one triangle, and their derivatives are defined along Hermitian directions.
AMONG_HERMITIAN = ("eigh", "eigvalsh")
STEP = 2.0**-22
#: These halve the time that the pinned JAX takes to compile. Only whether a call runs is asked of it here.
QUICK_JAX = {"JAX_DISABLE_MOST_OPTIMIZATIONS": "1", "XLA_FLAGS": "--xla_cpu_use_fusion_emitters=false"}


@pytest.mark.parametrize("op", SPECS)
@pytest.mark.slow
def test_it_lints_and_speaks_of_every_framework(op):
    check_spec(SPECS[op])
    assert all(set(each.forms) >= {"torch", "paddle", "mindspore"} for each in SPECS[op].with_variants)


@pytest.mark.slow
def test_what_is_absent_for_want_of_a_device_is_due_on_that_device():
    forms = [(op, form) for op, spec in VARIANTS.items() for each in spec.forms.values() for form in each]
    by_device = [(op, form) for op, form in forms if re.search("CPU|GPU|CUDA|Ascend", form.model.absent or "")]
    assert all(form.call for _, form in by_device)
    # MindSpore's attention refuses much on Ascend too.
    assert {op.partition(".")[0] for op, form in by_device if not form.model.devices} == {
        "scaled_dot_product_attention"
    }


def test_each_confirmed_defect_names_findings_that_can_occur():
    for op, defects in group_by(notes.all_defects(), lambda defect: defect.op).items():
        dtypes = OPERATOR.dtypes if op == PROGRAM else ["+".join(mix) for mix in profiles.mixes(SPECS[op])]
        possible = [f"op/{check}/{dtype}/{symptom}" for check in CHECKS for dtype in dtypes for symptom in Symptom]
        for defect in defects:
            assert any(defect.covers(defect.framework, finding) for finding in possible), defect


def central(spec, dtype):
    checks = tuple(check for check in DERIVATIVES if check not in spec.model.skip)
    return build(spec, Recipe(settings(spec, (dtype,), 0)[0], (dtype,), derivatives=checks), 0, probe(spec))


def differentiable():
    for op, spec in VARIANTS.items():
        for dtype in {"float64", "complex128"} & set(spec.dtypes) if spec.model.kind != "sampler" else ():
            own = any(arg.follows and arg.grad for arg in spec.args.values()) and "grad" not in spec.model.skip
            rules = [output.dtype for output in spec.outputs.values() if output.grad and output.unique]
            if own and {"same", "real", "complex", "float", "sum"} & set(rules):
                yield op, dtype


@pytest.mark.parametrize(("op", "dtype"), sorted(differentiable()))
@pytest.mark.slow
def test_its_derivatives_match_differences(op, dtype):
    spec = VARIANTS[op]
    case = central(spec, dtype)
    here = expect(spec, case, DERIVATIVES)

    def moved(step):
        args = {
            name: list(value) if name in dict(here.wrt) and isinstance(value, list) else value
            for name, value in case.args.items()
        }
        for (name, item), tangent in zip(here.wrt, here.tangents, strict=True):
            holder, key = (args, name) if item is None else (args[name], item)
            if op in AMONG_HERMITIAN:
                tangent = (tangent + np.conj(tangent).mT) / 2
            holder[key] = np.asarray(holder[key] + step * tangent).astype(holder[key].dtype)
        return expect(spec, dataclasses.replace(case, args=args), ["grad"]).checks

    up, down = moved(STEP), moved(-STEP)

    def differences(check, positions):
        return [(up[check][i].value - down[check][i].value) / (2 * STEP) for i in positions]

    def dot(weights, arrays):
        return float(sum((np.conj(weight) * array).real.sum() for weight, array in zip(weights, arrays, strict=True)))

    forward = differences("output", here.differentiable_outputs)
    gradient = [expected.value for expected in here.checks["grad"]]
    assert dot(here.tangents, gradient) == pytest.approx(dot(here.cotangents, forward), rel=1e-4, abs=1e-5)
    for check, wanted in (("jvp", forward), ("grad2", differences("grad", range(len(gradient))))):
        for expected, difference in zip(here.checks.get(check, ()), wanted, strict=False):
            judged = np.ones(difference.shape, bool) if expected.undecided is None else ~expected.undecided
            np.testing.assert_allclose(expected.value[judged], difference[judged], rtol=1e-4, atol=1e-5, err_msg=check)


@pytest.fixture(scope="module")
def targets():
    with contextlib.ExitStack() as stack:
        with mock.patch.dict(os.environ, QUICK_JAX):
            running, failures = stack.enter_context(started(choose(TESTED, ()), ["eager"], print))
        assert not failures
        yield running


@pytest.fixture(scope="module")
def workers(targets):
    """Whether a call runs does not depend on those before it, so operators need no fresh workers here."""
    with contextlib.ExitStack() as stack:
        yield [stack.enter_context(contextlib.closing(target.worker())) for target in targets]


def varied_settings(spec, mix):
    found = settings(spec, mix, 8)
    yield from found
    # Some calls can pass none of the optional arguments.
    optional = [name for name, arg in spec.args.items() if (arg.optional if arg.is_tensor else arg.has_default)]
    for names in (optional, [name for name in optional if spec.args[name].is_tensor]):
        yield from filter(None, [found[0].changed(dict.fromkeys(names, OMITTED), Role.COMBINATION)])


@pytest.mark.framework
@pytest.mark.parametrize("op", VARIANTS)
def test_each_call_runs_or_is_declared_absent(op, targets, workers):
    spec, selection = VARIANTS[op], Selection(modes=("eager",), checks=("output",))
    idle = {
        (target.name, form.name): form
        for target in targets
        for form in spec.forms[target.info.framework]
        if not form.model.absent and form.is_tried_on("cpu") and form.covers(target.info.version)
    }
    # Not every framework has half-precision kernels for the CPU, and its refusal then shows that the call reached it.
    half_only, said = set(spec.dtypes) <= {"float16", "bfloat16"}, {}
    with contextlib.ExitStack() as stack:
        schedules = [Schedule(spec, target, TABLE, selection, every_form=True) for target in targets]
        for schedule, worker in zip(schedules, workers, strict=True):
            schedule.runner.worker = worker
            stack.callback(schedule.risky_input_worker.close)
        mixes = ((dtype,) for dtype in dict.fromkeys([*profiles.leading(spec), *spec.dtypes]))
        for mix, setting in ((each, one) for each in mixes for one in varied_settings(spec, each)):
            case = build(spec, Recipe(setting, mix), 0, probe(spec))
            prepared = PreparedCase.of(spec, case, ())
            able = {name for (name, _), form in idle.items() if not obstacle(form, prepared)}
            chosen = [schedule for schedule in schedules if schedule.target.name in able]
            for result, _ in (each for schedule in chosen for each in run_and_record(schedule, [prepared], case)):
                said.setdefault((result.target, result.form), result.message)
                is_judged = result.verdict in JUDGED and result.symptom != "exception"
                if is_judged or (half_only and result.verdict == "unsupported" and result.reason is Reason.RAISED):
                    idle.pop((result.target, result.form), None)
            if not idle:
                break
    assert not idle, {key: said.get(key) for key in idle}
