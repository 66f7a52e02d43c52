"""A mapped call means what the original does: the spec's reference gives the values that the framework gave."""

import pickle
import subprocess
from pathlib import Path

import pytest

from commands import PADDLE, TORCH
from mapped_values import MadeCall
from opconform.targets.envs import Environment
from opconform.targets.target import choose
from opconform.workloads.records import Expressed

pytestmark = pytest.mark.framework
HERE = Path(__file__).parent

#: Paddle gives float32, which the spec has as a convention.
BY_CONVENTION = "F.one_hot"


def made_calls(target, folder):
    framework = target.partition("==")[0]
    words = [HERE / "make_calls.py", framework, HERE / f"{framework}_calls.txt", folder / "calls.pickle"]
    (chosen,) = choose([target], ())
    environment = Environment.of(chosen)
    environment.ensure(chosen, print)
    subprocess.run([environment.python, *words], check=True, capture_output=True)
    lines = pickle.loads((folder / "calls.pickle").read_bytes())
    assert [line for line in lines if "error" in line] == []
    return lines


@pytest.fixture(scope="module")
def torch_lines(tmp_path_factory):
    return made_calls(TORCH, tmp_path_factory.mktemp("torch"))


def disagreements(framework, calls):
    found = ((line, call["name"], MadeCall(framework, call).disagreement()) for line, call in calls)
    return [each for each in found if each[-1]]


def test_calls_of_torch(torch_lines):
    assert disagreements("torch", [(each["line"], each["call"]) for each in torch_lines]) == []


def test_calls_of_paddle(tmp_path):
    lines = made_calls(PADDLE, tmp_path)
    differing = disagreements("paddle", [(each["line"], each["call"]) for each in lines])
    assert [each for each in differing if not each[0].startswith(BY_CONVENTION)] == []


def is_backward(call):
    return "_backward" in call["name"]


def test_the_aten_calls_under_them(torch_lines):
    lines = [each for each in torch_lines if "[b(4)]" not in each["line"]]  # Its gradient's indices are drawn anew.
    calls = [(each["line"], call) for each in lines for call in each["aten"] if not is_backward(call)]
    assert len({call["name"] for _, call in calls}) > 100
    assert disagreements("torch", calls) == []


def outline(call):
    """What a gradient depends on, and a backward call is told."""
    shapes = {name: (x.shape, x.dtype) for name, x in call.tensors.items() if name != "bias"}
    return call.op, call.variant, shapes, call.params


def test_a_backward_call_is_the_gradient_check_of_its_forward_call(torch_lines):
    checked, wrong = set(), []
    for each in torch_lines:
        calls = [each["call"], *each["aten"]]
        answers = [(call, MadeCall("torch", call, backward=call is calls[0]).translation) for call in calls]
        forward = [answer for call, answer in answers if not is_backward(call) and isinstance(answer, Expressed)]
        outlines = [outline(call) for answer in forward for call in answer.calls if "tensors" not in call.tensors]
        for call, answer in (pair for pair in answers if is_backward(pair[0])):
            checked.add(call["name"])
            gradients = answer.calls if isinstance(answer, Expressed) else []
            if not gradients or any(one.output or not one.grad or outline(one) not in outlines for one in gradients):
                wrong.append((each["line"], call["name"], answer))
    assert wrong == []
    assert len(checked) > 40


def test_a_wrong_mapping_would_show(torch_lines):
    [call] = [each["call"] for each in torch_lines if each["line"].startswith("torch.add(")]
    assert MadeCall("torch", {**call, "kwargs": {"other": call["kwargs"]["other"]}}).disagreement()
