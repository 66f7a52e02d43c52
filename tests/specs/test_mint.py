"""specs/calls/mindspore_mint.yaml, held against the package. Most of these calls have no kernel to run on a CPU."""

import ast
import contextlib
import json
import re

import pytest

from commands import MINDSPORE, python_beside
from opconform.cases import profiles
from opconform.cases.building import Recipe, build
from opconform.cases.settings import settings
from opconform.errors import InputError
from opconform.execute.calls import Binder, obstacle
from opconform.expect.compute import probe
from opconform.expect.readings import PreparedCase
from opconform.spec.suite import load
from opconform.targets.launch import started
from opconform.targets.target import choose

pytestmark = pytest.mark.framework
FORMS = [
    (variant, form)
    for spec in load().specs.values()
    for variant in spec.with_variants
    for form in variant.forms["mindspore"]
    if form.call and any(".mint." in api for api in form.call.apis)
]
#: What mint's modules import for their own use.
INTERNAL = re.compile(
    r"_(ext|op|impl|func)$|\.(inplace|jit)_|\.(constexpr|Tensor|cdist_)$|functional\.(broadcast_to|clamp)$"
)
WITHOUT_OPERATOR = {
    *("addbmm", "addr_", "allclose", "batch_norm_elemt", "batch_norm_gather_stats_with_counts", "batch_norm_stats"),
    *("dropout2d", "empty", "empty_like", "item"),
}
#: It compares whole tensors, unlike the operator of this name.
NAMESAKE = "equal"
NO_KERNEL = re.compile(
    r"kernel \w+ unregistered|Create kernelmod for op|only supports Ascend|Not implement exception|Not found op"
    r"|should not come here|only support decimals equal 0"
)
# Prints, for each function, its identity and its signatures. One with overloads has them in its docstring.
LISTING = r"""
import inspect, json, re
from mindspore import mint

def signatures(function):
    function = inspect.getclosurevars(function).nonlocals.get("fn", function)
    own = str(inspect.signature(function))
    if not own.startswith("(*args"):
        return [own]
    doc = inspect.getdoc(function)
    overloads = re.findall(r"^(?:\.\. function:: )?\w+(\(.*?\))(?: -> .*)?$", doc, re.M)
    described = re.findall(r"^    (\w+) \((.*)\):", doc, re.M)
    return overloads or ["(" + ", ".join(name + "=..." * ("optional" in kind) for name, kind in described) + ")"]

print(json.dumps({
    f"{module.__name__}.{name}": [id(item), signatures(item)]
    for module in (mint, mint.nn.functional, mint.linalg, mint.special)
    for name, item in vars(module).items()
    if inspect.isfunction(item) and not name.startswith("_")
}))
"""


@pytest.fixture(scope="module")
def mindspore():
    with started(choose([MINDSPORE], ()), ["eager"], print) as ((target,), _):
        yield target


@pytest.fixture(scope="module")
def functions(mindspore):
    done = python_beside(MINDSPORE, LISTING)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_every_function_that_has_an_operator_is_called(functions):
    called = {functions[api][0] for _, form in FORMS for api in form.call.apis}
    left_out = {name for name, (same, _) in functions.items() if same not in called and not INTERNAL.search(name)}
    assert {name.rpartition(".")[2] for name in left_out} == {*WITHOUT_OPERATOR, NAMESAKE}
    for name in WITHOUT_OPERATOR:
        with pytest.raises(InputError, match="unknown operator"):
            load().names([name])


def fits(call, signature):
    positional, starred, keyword_only = re.fullmatch(r"\(([^*]*)(\*\w+)?(.*)\)", signature).groups()
    names = re.findall(r"(?:^|, )([A-Za-z]\w*)(=?)", positional)
    given, keywords = len(call.args), {keyword.arg for keyword in call.keywords}
    known = {name for name, _ in names[given:]} | set(re.findall(r"(\w+)=", keyword_only))
    required = {name for name, default in names[given:] if not default}
    return (starred or given <= len(names)) and required <= keywords <= known


def test_each_call_fits_a_signature(functions):
    misfits = [
        (ast.unparse(call), functions[api][1])
        for _, form in FORMS
        for call in ast.walk(ast.parse(form.call.text))
        if isinstance(call, ast.Call) and (api := ast.unparse(call.func)) in form.call.apis
        if not any(fits(call, signature) for signature in functions[api][1])
    ]
    assert not misfits


@pytest.mark.parametrize("text", ["f(x, axis=0)", "f(x, 0, 1)", "f(dim=0)", "f(x, 0, dim=0)"])
def test_a_misspelt_call_does_not_fit(text):
    assert fits(ast.parse("f(x, 0, dtype=d)").body[0].value, "(input, dim=None, *, dtype=None)")
    assert not fits(ast.parse(text).body[0].value, "(input, dim=None, *, dtype=None)")


def first_call(spec, form):
    mix = (profiles.leading(spec)[0],)
    cases = (build(spec, Recipe(setting, mix), 0, probe(spec)) for setting in settings(spec, mix, 0))
    prepared = (PreparedCase.of(spec, case, ()) for case in cases if case)
    return next((Binder().bind(form, each) for each in prepared if not obstacle(form, each)), None)


def test_a_call_that_is_absent_on_the_cpu_is_refused_only_for_want_of_a_kernel(mindspore):
    """MindSpore checks the arguments' types first, so `absent` then hides no mistake in the call."""
    calls = [call for spec, form in FORMS if form.model.absent and (call := first_call(spec, form))]
    with contextlib.closing(mindspore.worker()) as worker:
        said = {call.rendered.text: worker.run([call.task("raises", "eager", 5)])[0].message for call in calls}
    assert len(said) > 100
    assert not {text: message for text, message in said.items() if not NO_KERNEL.search(message)}
