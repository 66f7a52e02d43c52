"""Scripts for a user's adapter: through the adapter, and from a template of its own. Its kernels work in place."""

import dataclasses
import sys
import types

import numpy as np
import pytest

from commands import doubling, write_suite
from opconform.errors import InputError
from opconform.execute.runner import CaseRunner
from opconform.judge.tolerances import load_table
from opconform.script.failure import Failure
from opconform.script.writer import write
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform.terms import Symptom

KERNELS = """
import os
import numpy as np

rng = np.random.RandomState()

def rough_(x):
    x *= 2 if os.environ.get("MENDED") else 3

def twice_(x):
    x *= 2

def biased_(x):
    x[...] = rng.rand(*x.shape) ** (1 if os.environ.get("MENDED") else 1.1)

def gradient(function, x, cotangent):
    slope = function(np.ones_like(x))
    if not os.environ.get("MENDED") and x.dtype == np.float64:
        raise RuntimeError("no way back")
    return cotangent * slope * (1 if os.environ.get("MENDED") else 2)
"""
ADAPTER = """
import numpy as np
from opconform_worker import Adapter, Array

SWITCHES = ("over", "invalid")

class InPlace(Adapter):
    name = "in_place"
    forks = True
    views = False

    def load(self, modes):
        import in_place
        self.module = in_place
        return {"in_place": in_place}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))

    def clone(self, tensor):
        return tensor.copy()

    def seed(self, seed):
        self.module.rng.seed(seed)

    def grad(self, function, inputs, cotangents):
        return [self.module.gradient(function, *inputs, *cotangents)]
"""
TEMPLATE = """
{% macro setup(worker_settings) %}
{% for switch in adapter.SWITCHES %}
np.seterr({{ switch }}="ignore")
{% endfor %}
{% endmacro %}
{% macro tensor(values) %}{{ values | array }}{% endmacro %}
{% macro numpy(tensor, dtype) %}{{ tensor }}{% endmacro %}
{% macro clone(tensor) %}{{ tensor }}.copy(){% endmacro %}
{% macro seed(number) %}in_place.rng.seed({{ number }}){% endmacro %}
{% macro grad() %}
{{ function(wrt) }}
{{ grads }} = in_place.gradient(call, {{ wrt }}, {{ cotangents }})
{% endmacro %}
"""
SAMPLER = """
op: biased
summary: Uniform draws.
kind: sampler
args:
  x: {dtypes: [float32], overwritten: true}
  low: {values: [0.0]}
  high: {values: [1.0]}
reference: samplers.uniform
calls: {in_place: in_place.biased_(x)}
skip: {grad: It has none.}
"""


@pytest.fixture(scope="module")
def failure_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("in_place")
    (folder / "in_place.py").write_text(KERNELS)
    (folder / "adapter.py").write_text(ADAPTER)
    specs = {op: doubling(op, f"in_place.{op}_(x)", "in_place") for op in ("rough", "twice")}
    suite = load((str(write_suite(folder / "suite", {**specs, "biased": SAMPLER})),))
    table = load_table("default", suite.roots)
    with started(choose(["in_place"], [str(folder / "adapter.py")]), ["eager"], print) as ((target,), _):

        def failure_of(op, check="output", dtype="float32", part="/ordinary/"):
            runner = CaseRunner(suite.specs[op], target, table, 5, target.spare_worker)
            case = next(c for c in Selection().generate(runner.spec, (dtype,)) if part in c.id)
            return Failure.of(runner.run_case(case, runner.forms()[0], check, "eager"), runner)

        yield failure_of


def with_template(failure, folder, text):
    (folder / "adapter.py").write_text(ADAPTER)
    (folder / "adapter.script.jinja").write_text(text)
    target = dataclasses.replace(failure.target, target=choose(["in_place"], [str(folder / "adapter.py")])[0])
    return dataclasses.replace(failure, target=target)


@pytest.fixture
def run(monkeypatch):
    """Runs a script here, and leaves this process's modules as they were."""
    kernels = types.ModuleType("in_place")
    exec(KERNELS, vars(kernels))
    monkeypatch.setitem(sys.modules, "in_place", kernels)
    monkeypatch.setitem(sys.modules, "opconform_worker", sys.modules["opconform_worker"])
    monkeypatch.setattr(sys, "path", [*sys.path])
    with np.errstate():
        yield lambda script: exec(script.text, {})


@pytest.mark.parametrize("own_template", [False, True])
@pytest.mark.parametrize(
    ("call", "symptom", "error"),
    [
        (("rough", "output"), Symptom.VALUE, AssertionError),
        (("twice", "grad"), Symptom.VALUE, AssertionError),
        (("twice", "grad", "float64"), Symptom.EXCEPTION, RuntimeError),
        (("biased", "distribution"), Symptom.LAW, AssertionError),
    ],
)
def test_an_in_place_call_may_return_none(failure_of, run, tmp_path, monkeypatch, call, symptom, error, own_template):
    failure = failure_of(*call)
    assert failure.outcome.symptom is symptom
    script = write(with_template(failure, tmp_path, TEMPLATE) if own_template else failure)
    assert ("opconform" in script.text) != own_template
    with pytest.raises(error):
        run(script)
    monkeypatch.setenv("MENDED", "1")
    run(script)


def test_a_template_reads_its_adapters_tables(failure_of, tmp_path):
    assert 'np.seterr(invalid="ignore")' in write(with_template(failure_of("rough"), tmp_path, TEMPLATE)).text


def test_a_framework_without_views_gets_plain_tensors_as_its_worker_does(failure_of):
    failure = failure_of("rough", part="/stepped/")
    assert failure.task.layouts == ("stepped",)
    assert "1::2" not in write(failure).text


def test_a_tensor_does_not_take_a_name_that_the_template_uses(failure_of, tmp_path):
    template = TEMPLATE.replace("{% for switch", "x = 0\n{% for switch")
    assert "in_place.rough_(x_)" in write(with_template(failure_of("rough"), tmp_path, template)).text


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("{% endfor %}", "{% endif %}", "adapter.script.jinja:5: "),
        ("macro numpy", "macro to_numpy", 'needs the macro "numpy"'),
        ("adapter.SWITCHES", "adapter.SWICHES", 'in the macro "setup": .*SWICHES'),
        ("tensor(values)", "tensor()", 'in the macro "tensor"'),
        ("{{ values | array }}", "({{ values | array }}", "give no Python"),
    ],
)
def test_a_mistake_in_a_template_is_named(failure_of, tmp_path, right, wrong, said):
    with pytest.raises(InputError, match=said):
        write(with_template(failure_of("rough"), tmp_path, TEMPLATE.replace(right, wrong)))
