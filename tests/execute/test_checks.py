"""Every check catches a wrong result, planted in real torch."""

import pytest

from commands import (
    ROOT,
    TORCH,
    UNIFORM_LAW,
    doubling,
    exported,
    having,
    opconform,
    uniform_sampler,
    verdicts,
    write_suite,
)

pytestmark = pytest.mark.framework
FAULTS = {
    "value": "output/value",
    "tail": "output/value",
    "dtype": "output/dtype",
    "shape": "output/shape",
    "nan": "output/nan",
    "zero_sign": "output/zero-sign",
    "strides": "output/value",
    "mutation": "output/mutation",
    "copies_": "output/aliasing",
    "other_": "output/aliasing",
    "grad": "grad/value",
    "grad2": "grad2/value",
    "jvp": "jvp/value",
    "graph": "output/value",
    "accepts": "raises/accepted",
}
SAMPLERS = {
    "biased_": "distribution/law",
    "periodic_": "distribution/dependence",
    "frozen_": "distribution/dependence",
    "unseeded_": "distribution/seed",
    "leaking_": "grad/value",
}
EXTRA = {
    "graph": "modes: [graph]",
    "zero_sign": "signed_zeros: true",
    "right": "signed_zeros: true",
    "accepts": "invalid: [{x: [2]}]",
}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    specs = {
        name: uniform_sampler(f"planted_{name}", f"torch.planted.{name}(x)", "torch") for name in (*SAMPLERS, "fair_")
    }
    for name in (*FAULTS, "right"):
        specs[name] = doubling(f"planted_{name}", f"torch.planted.{name}(x)", "torch", "float32", EXTRA.get(name, ""))
    suite = write_suite(folder / "suite", specs, UNIFORM_LAW)
    selection = ("--suite", suite, "--op", "planted_*", "--profile", "smoke", "--out", folder / "run")
    opconform("run", "--adapter", ROOT / "tests/adapters/planted.py", "--target", TORCH, *selection, code=1)
    return exported(folder / "run")


@pytest.mark.parametrize(("name", "finding"), (FAULTS | SAMPLERS).items())
def test_a_fault_is_caught(rows, name, finding):
    check, symptom = finding.split("/")
    assert verdicts(rows, finding=f"planted_{name}/{check}/float32/{symptom}") == {"fail"}


@pytest.mark.parametrize("name", ["right", "fair_"])
def test_a_right_kernel_passes(rows, name):
    assert verdicts(rows, op=f"planted_{name}", mode="eager") <= {"pass", "skipped"}
    assert having(rows, op=f"planted_{name}", check="grad", verdict="pass")


@pytest.mark.parametrize("name", ["grad", "grad2", "jvp"])
def test_a_wrong_derivative_is_not_blamed_on_the_output(rows, name):
    assert {row["check"] for row in having(rows, op=f"planted_{name}", verdict="fail")} == {name}


def test_a_fault_is_pinned_on_its_mode_and_layout(rows):
    assert {row["mode"] for row in having(rows, op="planted_graph", verdict="fail")} == {"graph"}
    failing = having(rows, op="planted_strides", check="output", verdict="fail")
    assert {row["case"].split("/")[2] for row in failing} == {"transposed", "stepped", "channels_last"}
