import math

import pytest

from commands import PADDLE, python_beside
from opconform.errors import InputError
from opconform.spec import suite
from opconform.workloads.opening import open_workload
from opconform.workloads.records import Expressed, LeftOut, Opaque, TensorSummary
from opconform.workloads.translating import translate

X = 'Tensor([2, 3],"float32")'

PROGRAM = """
import numpy, paddle
layer = paddle.nn.Linear(4, 3)
for _ in range(2):
    x = paddle.to_tensor(numpy.ones((2, 4), "float32"))
    y = paddle.concat([layer(x), x[..., [0, 2]] * 0.5], axis=-1)
    paddle.clip(y.astype(paddle.float64), max=float("inf"))[0, 1:]
"""
APIS = """
apis: [paddle.to_tensor, paddle.concat, paddle.clip, paddle.nn.functional.linear, paddle.Tensor.__getitem__,
       paddle.Tensor.__mul__, paddle.Tensor.astype]
"""


def read(folder, text):
    (folder / "trace.txt").write_text(text)
    return open_workload(str(folder / "trace.txt")).calls


def test_each_sort_of_argument_is_read(tmp_path):
    arguments = (
        'list[], tuple(1,), list[-math.inf,nan,], VarType(int64), complex(1.0,2.0), [1 2]\n [3 4], mode="a, b", '
    )
    [call] = read(tmp_path, f'paddle.f(Tensor(paddle.Size([]),"bool"), {arguments})\n' * 2)
    assert repr(call.args[1:]) == repr(((), (1,), (-math.inf, math.nan), "int64", 1 + 2j, Opaque("NumPy array")))
    assert (call.args[0], call.kwargs) == (TensorSummary((), "bool"), {"mode": "a, b"})
    assert (call.count, call.places) == (2, ("trace.txt:1",))


def test_a_list_in_a_subscript_is_one_index(tmp_path):
    lines = (
        f"paddle.Tensor.__getitem__({X}, {index}, )\n" for index in ("list[0,1,]", "tuple(0,1,)", "slice(1,None,None)")
    )
    assert [call.args[1] for call in read(tmp_path, "".join(lines))] == [((0, 1),), (0, 1), (slice(1, None),)]


@pytest.mark.parametrize(
    "line",
    [
        f"paddle.tanh({X}",
        "Traceback",
        f"paddle.tanh({X}).exp()",
        "paddle.tanh(exit(), )",
        'paddle.f(Tensor([10,"a"]), )',
    ],
)
def test_a_broken_line_is_named(tmp_path, line):
    with pytest.raises(InputError, match=r"trace\.txt:3: "):
        read(tmp_path, f"paddle.tanh({X}, )\n\n{line}\npaddle.exp({X}, )\n")


@pytest.mark.framework
def test_a_trace_that_paddle_wrote(tmp_path, monkeypatch):
    (tmp_path / "apis.yaml").write_text(APIS)
    monkeypatch.setenv("FLAGS_trace_api", f"{tmp_path / 'apis.yaml'},{tmp_path / 'trace.txt'}")
    done = python_beside(PADDLE, PROGRAM)  # The tracer needs PyYAML.
    assert done.returncode == 0, done.stderr
    calls = open_workload(str(tmp_path / "trace.txt")).calls
    answers = [translate(call, suite.load()) for call in calls]
    mapped = {answer.calls[0].op: answer.calls[0] for answer in answers if isinstance(answer, Expressed)}
    assert all(isinstance(answer, (Expressed, LeftOut)) for answer in answers)
    assert set(mapped) == {"linear", "index", "multiply", "concat", "astype", "clip"}
    assert mapped["linear"].tensors["weight"] == TensorSummary((3, 4), "float32", (1, 3))
    assert [call.count for call in calls if call.name == "paddle.concat"] == [2]
