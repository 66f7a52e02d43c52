import math

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from commands import ROOT
from opconform.errors import InputError
from opconform.spec.suite import load
from opconform.workloads.opening import bundled_names, open_workload
from opconform.workloads.records import Expressed, Opaque, Pattern, RecordedCall, TensorSummary, Workload
from opconform.workloads.translating import translate
from opconform.workloads.workload_file import read_workload, workload_text

FIRST_VERSION = ROOT / "tests/fixtures/workload-v1/model.yaml"
TEXT = FIRST_VERSION.read_text()


def test_the_first_version_is_read_whole():
    workload = read_workload(FIRST_VERSION)
    linear, softmax, index, multiply, bernoulli = workload.calls
    assert (workload.name, workload.complete, workload.origin["stopped_by"]) == ("model", False, "SIGINT")
    assert linear.args[0] == TensorSummary(
        (8, 4, 16), "bfloat16", (16, 128, 1), -3.15, 4.1, 0.0772, 1.01, requires_grad=True
    )
    assert (linear.count, linear.backward, linear.autocast, len(linear.places)) == (24, True, "bfloat16", 2)
    assert (softmax.args[0].fill, softmax.args[0].pattern) == (-math.inf, Pattern.CAUSAL)
    assert index.args[1][:2] == (slice(1, None, 2), ...)
    assert (multiply.args[1], bernoulli.kwargs) == (1 - 2j, {"generator": Opaque("Generator")})
    assert workload_text(workload) == TEXT


WORDS = st.text(st.characters(exclude_categories=["Cs"]), max_size=8) | st.sampled_from(
    ["inf", "nan", "1e5", "None", "true", "no", "~", "1+2j", "010", "<<", "*a", "!x", "bhid,bhjd->bhij", "a: b # c"]
)
PLAIN = st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats(allow_nan=False) | WORDS


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=3).map(tuple), max_leaves=6), WORDS)
def test_what_is_written_is_read_back(tmp_path_factory, value, word):
    workload = Workload("w", (RecordedCall("paddle", "paddle.f", (value,), {"key": value}, 3, (word,)),), {"a": word})
    path = tmp_path_factory.getbasetemp() / "w.yaml"
    path.write_text(workload_text(workload), encoding="utf-8")
    assert repr(read_workload(path)) == repr(workload)
    assert yaml.safe_load(path.read_bytes())["calls"][0]["where"] == [word]


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "model.yaml").write_text(TEXT.replace("\n", " \r\n"), encoding="utf-8-sig", newline="")
    assert read_workload(tmp_path / "model.yaml") == read_workload(FIRST_VERSION)


BOMB = "".join(f"  k{level}: &k{level} [{f'*k{level - 1}, ' * 9 if level else ''}1]\n" for level in range(12))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("schema: 1", "schema: 2\nlater: key", "2: schema 2 is newer than this opconform reads (1)"),
        ("schema: 1\n", "", '2: the key "schema" is missing'),
        ("framework: torch", "framework: troch", '3: unknown framework "troch"; did you mean "torch"?'),
        ("count: 24", "cuont: 24", '12: unknown key "cuont"; did you mean "count"?'),
        ("count: 24", "count: 0", "12: count: input should be greater than or equal to 1"),
        ("shape: [48, 16]", "shpe: [48, 16]", '20: unknown key "shpe"; did you mean "shape"?'),
        ("shape: [48, 16], ", "", "20: a tensor's shape must be a list of whole numbers, but it has none"),
        ("[48, 16]", "[48, 1.5]", "20: a tensor's shape must be a list of whole numbers, not '[48, 1.5]'"),
        ("[48, 16]", "[48, -16]", "20: a shape holds whole numbers from 0"),
        ("[48, 16]", "[999999999, 999999999]", "20: a tensor of shape [999999999, 999999999] is larger than the limit"),
        ("[16, 128, 1]", "[16, 1]", "19: strides are whole numbers from 0, one for each axis"),
        ("[-3.15, 4.1]", "[4.1, -3.15]", "19: a tensor's range must be [lowest, highest]"),
        ("[-3.15, 4.1]", "[-.inf, 4.1]", "19: a tensor's range must be [lowest, highest], in finite numbers"),
        ("scale: 1.01", "scale: -1", "19: a tensor's scale must be a finite number, 0 or more"),
        ("pattern: causal", "pattern: casual", '26: unknown pattern "casual"; did you mean "causal"?'),
        ("[1, null, 2]", "[1]", "32: write a slice as [start, stop, step]"),
        ("- null", "- !!python/object/apply:os.getpid []", "21: tags such as"),
        ("- null", f"- {'[' * 50}{']' * 50}", "21: nested more than 24 levels deep"),
        ("origin:\n", f"origin:\n{BOMB}", "12: more than 1,600,000 values, with aliases expanded"),
        pytest.param("calls:", f"#{'.' * 2**24}\ncalls:", "1: the file is larger than the limit of 16 MiB", id="size"),
    ],
)
def test_a_mistake_is_named_by_its_line(tmp_path, old, new, said):
    (tmp_path / "model.yaml").write_text(TEXT.replace(old, new, 1))
    with pytest.raises(InputError) as raised:
        read_workload(tmp_path / "model.yaml")
    assert f"model.yaml:{said}" in str(raised.value)


@pytest.mark.parametrize("name", ["llama", "bert", "resnet", "vit", "whisper"])
def test_a_bundled_workload_has_its_credit_and_a_spec_for_each_call(name):
    workload, catalogue = open_workload(name), load(())
    assert name in bundled_names()
    assert workload.complete and workload.origin["model"] and "Apache" in workload.origin["credit"]
    assert [call.name for call in workload.calls if not isinstance(translate(call, catalogue), Expressed)] == []
    assert any(call.backward for call in workload.calls)
