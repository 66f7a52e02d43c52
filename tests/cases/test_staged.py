"""What a named graph mode gets in the standard profile, and that it finds two of inductor's defects."""

import pytest

from commands import TORCH, exported, having, opconform, verdicts
from opconform.cases import ids
from opconform.selection import Selection
from opconform.spec.suite import load

COMPILE = Selection(modes=("compile",))


def compiled(op, dtype, selection=COMPILE):
    spec = load().specs[op]
    return [case for case in selection.generate(spec, (dtype,)) if selection.samples(spec, case, "compile")]


@pytest.mark.parametrize("dynamic", [False, True])
@pytest.mark.parametrize(("op", "dtype"), [("min", "bool"), ("abs", "int8"), ("addmm", "int8"), ("unstack", "uint8")])
def test_a_dtype_gets_a_vector_and_a_tail(op, dtype, dynamic):
    cases = [case for case in compiled(op, dtype) if case.dynamic == dynamic]
    assert any(size > 64 and size % 16 for case in cases for _, array in case.arrays() for size in array.shape)


@pytest.mark.parametrize("dynamic", [False, True])
def test_each_option_gets_its_gradient(dynamic):
    cases = [case for case in compiled("min", "float32") if case.staged and case.dynamic == dynamic]
    options = {word for case in cases if "grad" in case.derivatives for word in ids.parameters_in(case.id)}
    assert options >= {"axis=-1", "axis=0", "axis=none", "axis=0x2", "keepdims=false", "keepdims=true"}


@pytest.mark.parametrize(
    "selection", [Selection(), Selection(modes=("eager",)), Selection(modes=("compile",), profile="smoke")]
)
def test_other_runs_do_not_pay_for_them(selection):
    assert not any(case.staged for case in selection.generate(load().specs["min"], ("bool",)))


def test_an_id_finds_its_case_without_the_mode():
    name = "min/bool/dynamic/3x4x67/axis=-1+keepdims=false"
    assert name in [case.id for case in Selection(cases=(name,)).generate(load().specs["min"], ("bool",))]


@pytest.mark.framework
def test_the_standard_profile_finds_defects_of_inductor(tmp_path):
    words = ("--mode", "compile", "--check", "output", "--case", "min/uint8,matmul/int8", "--form", "function")
    opconform("run", "--target", TORCH, *words, "--out", tmp_path, code=1)
    rows = exported(tmp_path)
    assert having(rows, case="3x4x67", verdict="fail", finding="min/output/uint8/value")
    assert having(rows, case="2x1x5+2x5x4", verdict="fail", finding="matmul/output/int8/dtype")
    # They shared a graph with calls that are right.
    assert verdicts(rows, case="min/uint8/ordinary") == verdicts(rows, case="matmul/int8/signs+staged") == {"pass"}
    assert not any("one graph" in row["message"] for row in rows)
