"""What the catalogue says of the frameworks: conventions cite intent, and what is absent is not there."""

import json
import re
import subprocess

import pytest

from commands import JAX, MINDSPORE, PADDLE, TORCH
from opconform.spec.suite import load
from opconform.targets.envs import Environment
from opconform.targets.target import choose

SPECS = load().specs
SHOWS_INTENT = re.compile(r"docstring|documentation|signature|standard|ONNX|test|comment|declares")
MODULES = {
    TORCH: "torch torch.special torch.linalg torch.nn torch.nn.functional torch.Tensor",
    PADDLE: "paddle paddle.linalg paddle.nn paddle.nn.functional paddle.compat paddle.Tensor",
    MINDSPORE: "mindspore.ops mindspore.nn mindspore.mint mindspore.numpy mindspore.Tensor",
    JAX: "jax.numpy jax.numpy.linalg jax.nn jax.lax jax.random jax.scipy.special",
}
LIST_NAMES = """
import json, pkgutil, sys
print(json.dumps([name for module in sys.argv[1:] for name in dir(pkgutil.resolve_name(module))]))
"""
#: The framework has the name, but not for this operator or not in a form that a call can use. Each spec says why.
NAMESAKES = {
    "torch": set(),
    "paddle": {"lu"},
    "mindspore": {"bucketize", "unfold"},
    "jax": {"kl_div", "multinomial"},
}


def test_each_convention_cites_more_than_the_code():
    unfounded = {
        (op, name)
        for op, spec in SPECS.items()
        for variant in spec.with_variants
        for name, convention in variant.model.conventions.items()
        if not SHOWS_INTENT.search(convention.source)
        and not (convention.refuses and re.search("whose messages? says? so", convention.source))
    }
    assert not unfounded


def plain(name):
    return name.replace("_", "").lower()


@pytest.mark.framework
@pytest.mark.parametrize("target", MODULES)
def test_no_operator_without_a_call_is_there_under_its_name(target):
    framework = target.partition("=")[0]
    (chosen,) = choose([target], ())
    environment = Environment.of(chosen)
    environment.ensure(chosen, print)
    python = environment.python
    done = subprocess.run([python, "-c", LIST_NAMES, *MODULES[target].split()], capture_output=True, check=True)
    names = set(map(plain, json.loads(done.stdout.splitlines()[-1])))
    uncalled = {op for op, spec in SPECS.items() if not any(form.call for form in spec.forms[framework])}
    assert {op for op in uncalled if plain(op) in names} == NAMESAKES[framework]
