"""The commands that need no framework."""

import numpy as np
import pytest

from commands import ROOT, opconform, strict_json
from opconform.errors import InputError
from opconform.spec.suite import load
from opconform.targets.frameworks import frameworks
from opconform.targets.target import parse

V1 = ROOT / "tests/fixtures/v1"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("run --op polygama", 'unknown operator "polygama"; did you mean "polygamma"?'),
        ("run --dtype flaot32", 'did you mean "float32"?'),
        ("run --mode eagre", 'did you mean "eager"?'),
        ("run --profile smok", 'did you mean "smoke"?'),
        ("run --target troch", 'did you mean "torch"?'),
        ("run --target torch --tolerances tigth", 'did you mean "tight"?'),
        ("run --target torch --op angle --form metod", 'did you mean "method"?'),
        ("run --target torch --op gcd --dtype float32", "matches nothing"),
        ("run --target torch --op angle --check distribution", "matches nothing"),
        ("run --target torch --case angle/float32/ordinery/67", 'did you mean "angle/float32/ordinary/67"?'),
        ("run --timeout 0", "above 0"),
        ("run --targt torch", "--target"),
        ("export nowhere", "not a run"),
        ("try polygamma 1", '"n" is missing'),
        ("try polygamma 1 m=2", 'unknown argument "m"'),
        ("try polygamma one 2", "x must be numbers"),
        ("try matmul [1,2] [1,2,3]", "cannot multiply shapes"),
        ("lint --suite nowhere", "there is no such folder"),
    ],
)
def test_a_bad_command_gets_exit_2_and_writes_nothing(tmp_path, words, message):
    assert message in opconform(*words.split(), cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_target_has_five_parts():
    target = parse("new=paddlepaddle==3.0.0:CUDA:1@/bin/sh", frameworks())
    parts = (target.label, target.framework.name, target.version, target.device, target.python, target.managed)
    assert parts == ("new", "paddle", "3.0.0", "cuda:1", "/bin/sh", False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("torch=2.13.0", '"torch==2.13.0"'),
        ("torch==../x", "not a version"),
        ("torch:cdua", '"cuda"'),
        ("torch@/no", "no interpreter"),
        ("torch>=2", "expected"),
    ],
)
def test_a_bad_target(text, message):
    with pytest.raises(InputError, match=message):
        parse(text, frameworks())


def test_operators_are_chosen_in_five_ways(tmp_path):
    (tmp_path / "ops").write_text("\ufeff# ours\r\nangle, topk\r\n")

    def chosen(word):
        return {spec.op for spec in load().select([word])}

    assert chosen("mvlgamma") == chosen("torch.special.multigammaln") == chosen("multigam*") == {"multigammaln"}
    assert chosen("special") >= {"polygamma", "multigammaln"}
    assert chosen(f"@{tmp_path / 'ops'}") == {"angle", "topk"}


def test_list_and_show():
    (entry,) = strict_json(opconform("list", "--json", "--op", "matmul", code=0).stdout)
    assert (entry["op"], entry["family"]) == ("matmul", "linalg")
    assert "x @ y" in entry["calls"]["paddle"]
    assert "mindspore.ops.mvlgamma(x, p)" in opconform("show", "mvlgamma", code=0).stdout
    assert "angle/complex64/ordinary/2x0" in opconform("show", "angle", "--cases", code=0).stdout.split()


def test_try_without_a_target_runs_the_reference(tmp_path):
    def expected(*words):
        answer = strict_json(opconform("try", *words, "--json", code=0).stdout)
        assert answer["results"] == []
        return answer["expected"]

    np.save(tmp_path / "x.npy", np.array([1j, -1]))
    assert expected("polygamma", "[-3, inf, nan]", "1") == ["inf", 0, "nan"]
    assert expected("angle", "-3", "--dtype", "float64") == np.pi
    assert expected("angle", tmp_path / "x.npy") == [np.pi / 2, np.pi]
    assert expected("angle", "2j", "--check", "grad") == "-0.5+0.0j"
    assert expected("topk", "[1, 9, 4]", "k=2") == [[9, 4], [1, 2]]


@pytest.mark.parametrize(
    ("op", "dtypes", "said"),
    [
        ("angle", ["uint16"], "x is uint16, for which angle is not specified"),
        ("det", ["int32"], "is int32, for which det is not specified"),
        ("add", ["float32", "float64"], "x is float32 and y is float64"),
    ],
)
def test_try_converts_a_file_only_when_asked(tmp_path, op, dtypes, said):
    files = [tmp_path / f"{dtype}.npy" for dtype in dtypes]
    for file, dtype in zip(files, dtypes, strict=True):
        np.save(file, np.eye(2, dtype=dtype))
    assert said in opconform("try", op, *files, code=2).stderr
    converted = opconform("try", op, *files, "--dtype", "float32", code=0)
    assert f"is converted from {dtypes[-1]} to float32" in converted.stderr


def test_try_refuses_what_is_past_the_memory_limit_and_names_it(tmp_path):
    column, row, limit = tmp_path / "column.npy", tmp_path / "row.npy", {"OPCONFORM_REFERENCE_MB": 100}
    np.save(column, np.ones((3_000_000, 1), np.int8))
    assert "the limit is 100 MB" in opconform("try", "abs", column, code=2, env=limit).stderr
    np.save(column, np.ones((50_000, 1), np.float32))
    np.save(row, np.ones((1, 50_000), np.float32))
    said = opconform("try", "matmul", column, row, code=3, env=limit).stderr
    assert "is too large" in said and "the limit is 100 MB" in said and "cannot take" not in said


def test_try_counts_undecided_elements():
    assert "(1 element is undecided)" in opconform("try", "fmod", "[4, 5]", "2", "--check", "grad", code=0).stdout
    assert "(2 elements are undecided)" in opconform("try", "fmod", "4", "[2, 1]", "--check", "grad", code=0).stdout
