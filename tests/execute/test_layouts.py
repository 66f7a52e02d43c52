"""A form's layout, from the run to the script."""

import subprocess
import sys

import pytest

import layout_suite
from commands import JAX, PADDLE, ROOT, exported, opconform, verdicts
from opconform.execute.layouts import _view
from opconform.spec.layouts import pattern


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    return layout_suite.write(tmp_path_factory.mktemp("layout"))


def test_a_right_kernel_passes_every_check_mode_and_view(suite, tmp_path):
    rows = layout_suite.results(suite, tmp_path / "run", "--dtype", "float64", code=0)
    for check, mode in [
        ("output", "eager"),
        ("grad", "eager"),
        ("jvp", "eager"),
        ("output", "graph"),
        ("grad", "graph"),
    ]:
        assert verdicts(rows, check=check, mode=mode, case="/ordinary/") == {"pass"}
    for view in ("transposed", "stepped"):
        assert verdicts(rows, check="output", case=f"/{view}/") == {"pass"}


@pytest.mark.parametrize(
    ("text", "view"), [("A B C -> A C B", "expanded"), ("A B C -> B A C", ""), ("A B C -> (A B) C", "")]
)
def test_an_expanded_view_is_kept_only_while_its_axis_stays_first(text, view):
    assert _view("expanded", pattern(text).of((2, 2, 3), {})) == view


def test_an_added_bias_neither_refuses_nor_accepts_invalid_input(suite, tmp_path):
    rows = layout_suite.results(suite, tmp_path / "run", "--dtype", "float64", "--check", "raises")
    assert verdicts(rows, case="1x1x1x1") == {"unsupported"}


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("value", "output/float64/value"),
        ("gradient", "grad/float64/value"),
        ("shape", "output/float64/shape"),
        ("strides", "output/float64/value"),
    ],
)
def test_a_fault_is_caught_and_its_script_fails_until_it_is_mended(suite, tmp_path, fault, finding):
    words = ("--dtype", "float64", "--mode", "eager", "--check", finding.partition("/")[0])
    layout_suite.results(suite, tmp_path / "run", *words, code=1, FAULT=fault)
    options = layout_suite.options(suite)
    script = opconform("repro", tmp_path / "run", f"mix/{finding}", *options, code=0, env={"FAULT": fault}).stdout
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0


def test_try_takes_and_shows_arrays_as_the_spec_has_them(suite):
    arguments = ("mix", "[[[1, 2]]]", "[[3], [5], [7]]", "[1, 1, 1]", "--dtype", "float64")
    said = opconform("try", *arguments, *layout_suite.options(suite), code=0).stdout
    assert "last.mix(x, weight) + bias  # x: N I L -> N L I" in said
    assert said.count("[[[4.0, 7.0], [6.0, 11.0], [8.0, 15.0]]]") == 2, said


@pytest.mark.framework
@pytest.mark.slow
def test_the_frameworks_own_attention_and_a_convolution_with_a_bias(tmp_path):
    # Lengths that differ, so that a wrong layout cannot pass.
    attention = "scaled_dot_product_attention/float32/ordinary/2x2x3x4+2x2x5x4+2x2x5x4+3x5/is_causal=false+scale=0.3"
    cases = (
        f"{attention}+enable_gqa=false,conv2d/float32/ordinary/2x3x6x5+2x3x3x2+2/stride=1+padding=0+dilation=1+groups=1"
    )
    words = ("--case", cases, "--profile", "smoke", "--mode", "eager", "--check", "output,grad")
    opconform("run", "--target", f"{JAX},{PADDLE}", *words, "--out", tmp_path / "run", code=0)
    rows = exported(tmp_path / "run")
    for target in (JAX, PADDLE):
        for op in ("scaled_dot_product_attention", "conv2d"):
            assert verdicts(rows, target=target, op=op, check="grad") == {"pass"}
