"""Cases, their ids, and the text of their calls."""

import dataclasses
import itertools
import re

import numpy as np
import pytest

from opconform import dtypes
from opconform.cases.pairs import Pairs
from opconform.cases.settings import settings
from opconform.selection import Selection
from opconform.spec.calls import CallTemplate
from opconform.spec.expressions import DType, Shaped
from opconform.spec.suite import load


def cases(op, dtype="float32", **options):
    return {case.id: case for case in Selection(**options).generate(load().specs[op], (dtype,))}


@pytest.mark.parametrize("op", ["polygamma", "conv2d", "concat", "svd"])
def test_inputs_follow_from_the_id_and_the_seed(op):
    smoke, standard, other = cases(op, profile="smoke"), cases(op), cases(op, seed=1)
    assert all(re.fullmatch(r"[\w./+=-]+", name) for name in standard)
    assert all(standard[name].digest == case.digest for name, case in smoke.items())
    first = next(iter(standard))
    assert standard[first].digest != other[first].digest


def test_ids_and_inputs_are_the_same_on_every_machine():
    assert cases("angle")["angle/float32/ordinary/67"].digest == "44c5eaff51a605c92f00"


@pytest.mark.parametrize("dtype", dtypes.GROUPS["floats"])
def test_values_keep_to_the_domain_and_reach_its_edge(dtype):
    inside = [
        case for case in cases("multigammaln", dtype).values() if case.validity == "valid" and case.args["p"] == 2
    ]
    values = np.concatenate([case.args["x"].astype(float).ravel() for case in inside])
    assert values.min() == 0.5 + float(dtypes.ulp(np.longdouble(0.5), dtype))
    assert values.max() == np.inf


def test_special_values_sit_in_the_body_and_the_tail():
    x = cases("angle")["angle/float32/nan/67"].args["x"]
    assert np.isnan(x[:64]).any()
    assert np.isnan(x[64:]).any()


def test_the_complex_grid_goes_through_zero():
    (grid,) = (case for case in cases("angle", "complex64", profile="smoke").values() if case.strategy == "grid")
    assert {0, -1, 1j, -2 - 2j} <= set(grid.args["x"].tolist())


def test_roots_and_the_band_under_overflow_come_from_the_reference():
    found = cases("multigammaln", "float64")
    x = found["multigammaln/float64/overflow/67/p=1"].args["x"]
    assert 0.9 < (x / np.finfo(float).max * (np.log(x) - 1)).max() < 1
    assert np.abs(cases("polygamma")["polygamma/float32/roots/67/n=2"].args["x"] + 0.49573676).min() < 1e-3


@pytest.mark.parametrize(
    ("text", "omitted", "written"),
    [
        ("torch.f(x, w, n=n + 1)", (), "torch.f(x, w, n=3)"),
        ("torch.f(x, w, n=n)", ("w", "n"), "torch.f(x)"),
        ("torch.f(x, w, n)", ("w",), "torch.f(x, None, 2)"),
        ("torch.F(x.shape[0])(tensor(n), cast(x, int32))", (), "torch.F(5)(n, x)"),
        ("torch.f(x) if n > 2 else x.g([n] * 2)[0]", (), "x.g([2, 2])[0]"),
        ("-n ** x", (), None),
        ("x[..., ::n]", (), "x[..., ::2]"),
        ("x.to(x.dtype, n='a\\'b')", (), 'x.to(float32, n="a\'b")'),
    ],
)
def test_a_call_is_written_out(text, omitted, written):
    tensor = Shaped((5,), DType("float32"))
    scope = {"x": tensor, "w": None if "w" in omitted else tensor, "n": 2}
    if written is None:
        with pytest.raises(ValueError, match="not a composition"):
            CallTemplate(text, "torch", ["x", "w"], ["n"])
    else:
        assert CallTemplate(text, "torch", ["x", "w"], ["n"]).render(scope, omitted).text == written


@pytest.mark.parametrize("op", ["concat", "conv2d", "full", "normal", "pow", "roll"])
def test_cached_cases_equal_fresh_ones(op, tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    spec, selection = load().specs[op], Selection(profile="smoke")
    for mix in selection.mixes(spec):
        fresh, stored = (selection.generate(spec, mix) for _ in range(2))
        assert [case.digest for case in fresh] == [dataclasses.replace(case).digest for case in stored]
        for made, read in zip(fresh, stored, strict=True):
            assert made is not read
            assert dataclasses.asdict(dataclasses.replace(made, args={}, expect=None)) == dataclasses.asdict(
                dataclasses.replace(read, args={}, expect=None)
            )
            assert repr(made.expect) == repr(read.expect)


def test_every_two_options_meet_at_the_central_shapes():
    spec = load().specs["triplet_margin_loss"]
    central = settings(spec, ("float32",), 0)[0]
    found = [central, *settings(spec, ("float32",), 0), *Pairs(central).of_options]
    rows = [setting.params for setting in found if setting.shapes == central.shapes]
    for first, second in itertools.combinations(spec.params, 2):
        wanted = set(itertools.product(spec.args[first].values, spec.args[second].values))
        assert wanted <= {(row[first], row[second]) for row in rows}
