import math
import re

import pytest

from opconform.errors import InputError
from opconform.workloads.limits import MAX_LINE
from opconform.workloads.opening import open_workload
from opconform.workloads.records import Opaque, RecordedCall, TensorSummary

LOG = """\
Operator: aten.addmm.default
cnt: 3, ((T([5], bf16), T([2, 7], bf16), T([7, 5], bf16, stride=(1, 7))), {'beta': -inf})
Operator: aten._to_copy.default
cnt: 1, ((T([], b8),), {'dtype': torch.float8_e4m3fn, 'layout': torch.strided, 'device': 'cuda'})
Operator: aten.addmm.default
cnt: 2, ((T([5], bf16), T([2, 7], bf16), T([7, 5], bf16, stride=(1, 7))), {'beta': -inf})
"""


@pytest.fixture
def read(tmp_path):
    def calls(text):
        (tmp_path / "model.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return open_workload(str(tmp_path / "model.txt")).calls

    return calls


def test_calls_are_read_with_their_counts_and_lines(read):
    product, conversion = read(LOG)
    tensors = [
        TensorSummary(*each) for each in (((5,), "bfloat16"), ((2, 7), "bfloat16"), ((7, 5), "bfloat16", (1, 7)))
    ]
    assert product == RecordedCall("torch", "aten.addmm.default", (*tensors,), {"beta": -math.inf}, 5, ("model.txt:2",))
    assert conversion.args == (TensorSummary((), "bool"),)
    assert conversion.kwargs == {"dtype": "float8_e4m3fn", "layout": "strided", "device": "cuda"}


def test_sparse_tensors_and_complex_numbers_are_read(read):
    [call] = read("Operator: aten.mul.Tensor\ncnt: 1, ((ST([3, 3], f32, torch.sparse_coo, False, 2), (1-2j)), {})")
    assert call.args == (Opaque("sparse tensor"), 1 - 2j)


def test_a_log_as_an_editor_saves_it_reads_the_same(read):
    assert read("\ufeff" + LOG.replace("\n", " \t\r\n").replace(": ", ":\t") + "\r\n# The end.\r\n") == read(LOG)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cnt: 1, ((T([2], f32),), {}", "cannot read the call"),
        ("count: 1, ((T([2], f32),), {})", 'expected "Operator: NAME" or "cnt:'),
        ("cnt: 0, ((T([2], f32),), {})", "a count is from 1"),
        ("cnt: 1, (T([2], f32),)", "after the count come"),
        ("cnt: 1, ((T([2], f33),), {})", 'unknown name "f33"'),
        ("cnt: 1, ((T([2]),), {})", "T(...) has the wrong arguments"),
        ("cnt: 1, ((T([2.5], f32),), {})", "whole numbers"),
        ("cnt: 1, ((T([-2], f32),), {})", "whole numbers"),
        ("cnt: 1, ((T([2, 3], f32, stride=(1,)),), {})", "one for each axis"),
        ("cnt: 1, ((T([1000000, 1000000], f32),), {})", "larger than the limit"),
        ("cnt: 1, ((T([2], f32, stride=(1000000000000,)),), {})", "reach beyond the limit"),
        (f"cnt: 1, ((T({[1] * 17}, f32),), {{}})", "at most 16 axes"),
        (f"cnt: 1, (({'9' * 30},), {{}})", "more than 64 bits"),
        (f"cnt: 1, (({'[' * 50}{']' * 50},), {{}})", "nested more than"),
        (f"cnt: 1, (({'-' * 20000}1,), {{}})", "nested more than"),
        (f"cnt: 1, (({'1, ' * MAX_LINE}), {{}})", "longer than the limit"),
        ("cnt: 1, ((T([2 ** 3], f32),), {})", "nothing in a log is evaluated"),
        ("cnt: 1, ((print('run'),), {})", "nothing in a log is evaluated"),
    ],
    ids=lambda text: text[:40],
)
def test_a_broken_line_is_named(read, capsys, line, message):
    with pytest.raises(InputError, match=rf"model\.txt:7: .*{re.escape(message)}"):
        read(LOG + line)
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cnt: 1, ((), {})", 'model.txt:1: a call comes before the first "Operator:"'),
        ("Operator: aten.relu.default", "holds no call"),
        (LOG.encode("utf-16"), "save the file as UTF-8"),
        ("Operatr: aten.relu.default\ncnt: 1, ((), {})", 'model.txt:1: expected "Operator: NAME"'),
    ],
    ids=["headless", "empty", "utf-16", "first line"],
)
def test_a_file_that_is_no_log_is_refused(read, content, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read(content)


def test_a_word_that_names_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match="no such file; unknown bundled workload"):
        open_workload("no_such_model")
    with pytest.raises(InputError, match="cannot be read"):
        open_workload(str(tmp_path))
