"""Programs on the real frameworks, and defects of theirs that take several calls."""

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH
from opconform.programs.generation.builder import DTYPES
from opconform.programs.generation.generator import Generator, dtype_of
from opconform.report import notes
from opconform.spec.expressions import DType
from written_programs import Written, results_of, runner_on, specs

pytestmark = pytest.mark.framework


def generated(count):
    generator = Generator(specs())
    return {str(number): generator.generate(0, number, dtype_of(0, number, list(DTYPES))) for number in range(count)}


def assert_all_explained(runner, results):
    failing = [result for result in results.values() if result.symptom]
    assert [(r.finding, r.message) for r in failing if not notes.explaining(runner.target.info, r)] == []
    assert sum(result.verdict == "pass" for result in results.values()) > len(results) / 2


def test_a_cast_in_place_on_a_view_corrupts_its_base_in_paddle():
    w = Written()
    base = w.of([1, 2, 3, 4, 5, 6], "int32")
    program = w.program(w.astype(x=w.reshape(x=base, shape=[2, 3]), dtype=DType("float32"), writes=True))
    with runner_on(PADDLE, ["eager"]) as runner:
        results = results_of(runner, {"cast": program, **generated(10)}, ["eager"])
        assert results["cast", "eager", "output"].finding == "program:reshape+astype/output/int32/mutation"
        assert_all_explained(runner, results)


@pytest.mark.parametrize(("target", "mode", "count"), [(JAX, "graph", 6), (MINDSPORE, "eager", 10)])
def test_generated_programs_pass_or_show_a_recorded_defect(target, mode, count):
    with runner_on(target, [mode]) as runner:
        assert_all_explained(runner, results_of(runner, generated(count), [mode]))


def test_torch_agrees_on_views_promotion_and_gradients():
    with runner_on(TORCH, ["eager"]) as runner:
        results = results_of(runner, generated(80), ["eager"])
        assert_all_explained(runner, results)
        assert sum(check == "grad" for _, _, check in results) > 3


@pytest.mark.slow
def test_inductor_reads_what_it_has_overwritten():
    w = Written()
    x = w.input((9, 20), "float32", layout="")
    head, tail = (w.narrow(x=x, axis=0, start=start, length=7) for start in (0, 2))
    program = w.program(w.copy_(x=tail, source=w.clone(x=head), writes=True))
    with runner_on(TORCH, ["eager"]) as runner:
        eager, compiled = (runner.alone(runner.step(program, mode)).outcome for mode in ("eager", "compile"))
    assert (eager.verdict, compiled.verdict, compiled.evidence.array) == ("pass", "fail", "x0 afterwards")


def test_a_gradient_that_paddles_graph_never_computes_is_missing_and_no_exception():
    w = Written()
    mean, variance, weight = (w.of([value], "float32") for value in (0, 1, 2))
    x = w.input((2, 1, 2, 2), "float32", layout="")
    program = w.program(w.batch_norm(x=x, mean=mean, var=variance, weight=weight))
    with runner_on(PADDLE, ["eager", "graph"]) as runner:
        outcome = runner.alone(runner.step(program, "graph", "grad")).outcome
    assert (outcome.verdict, outcome.symptom) == ("fail", "value")
