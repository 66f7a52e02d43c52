"""The user's own operators, calls and adapters, and the examples of them."""

import json
import shutil
import sys

import pytest

from commands import ROOT, TESTED, TORCH, exported, having, opconform, verdicts, write_suite
from opconform.errors import InputError
from opconform.spec.suite import load

NUMPY = ROOT / "examples/numpy"


@pytest.mark.parametrize("kind", ["elementwise", "reduction"])
def test_new_writes_what_lint_accepts(kind, tmp_path):
    opconform("new", "squared", "--kind", kind, cwd=tmp_path, code=0)
    assert "1 spec and" in opconform("lint", tmp_path, code=0).stdout
    spec = tmp_path / "specs/custom/squared.yaml"
    assert (
        "calls" in json.loads((spec.parent / spec.read_text().split()[2].partition("=")[2]).read_text())["properties"]
    )
    for name, cause in (
        ("squared", "already"),
        ("softmax", "already"),
        ("../up", "cannot name"),
        ("class", "cannot name"),
    ):
        assert cause in opconform("new", name, "--suite", tmp_path, code=2).stderr


@pytest.mark.framework
def test_the_fused_operator_example(tmp_path):
    home = ROOT / "examples/fused"
    words = ("run", "--suite", home, "--target", TORCH, "--op", "bias_swiglu", "--profile", "smoke", "--out", tmp_path)
    opconform(*words, "--adapter", home / "adapter.py", code=0)
    for check in ("output", "grad", "grad2"):
        assert "pass" in verdicts(exported(tmp_path), check=check)


@pytest.mark.slow
def test_the_numpy_example(tmp_path):
    assert len((NUMPY / "adapter.py").read_text().splitlines()) < 60
    words = ("--adapter", NUMPY / "adapter.py", "--target", "numpy")
    assert "numpy has no bfloat16" in opconform("doctor", *words, code=0).stdout
    assert " specs" in opconform("lint", NUMPY, code=0).stdout
    opconform("run", *words, "--suite", NUMPY, "--op", "exp,sum,matmul,erf", "--profile", "smoke", "--out", tmp_path)
    rows = exported(tmp_path)
    for op in ("exp", "sum", "matmul"):
        assert verdicts(rows, op=op, dtype="float64", check="output", case="/ordinary/") == {"pass"}
    assert (
        verdicts(rows, op="erf") == verdicts(rows, dtype="bfloat16") == verdicts(rows, check="grad") == {"unsupported"}
    )


@pytest.mark.framework
def test_a_suite_adds_forms_and_conventions_to_bundled_operators(tmp_path):
    calls = """
    framework: torch
    calls:
      exp: {binary: torch.exp2(x), wrong: torch.expm1(x)}
    conventions:
      exp:
        base_two: {summary: Two to the x., source: A test., reference: own.power}
    """
    suite = write_suite(tmp_path / "suite", {"calls": calls}, "\n@scalar\ndef power(x):\n    return 2 ** x\n")
    words = ("--suite", suite, "--case", "exp/float32/ordinary/67", "--check", "output", "--mode", "eager")
    opconform("run", "--target", TORCH, *words, "--out", tmp_path / "run", code=1)
    rows = exported(tmp_path / "run")
    assert [verdicts(rows, form=form) for form in ("function", "binary", "wrong")] == [{"pass"}, {"differs"}, {"fail"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "framework: mine\ncalls:\n  sofmax: mine.f(x)",
            r'calls.yaml:3: unknown operator "sofmax"; did you mean "softmax"',
        ),
        ("framework: mine\ncalls:\n  exp: mine.f(x)\n  log: other.f(x)", r'calls.yaml:4: a call starts with "mine."'),
        ("framework: torch\ncalls:\n  polygamma: {method: x.f(n)}", "calls.yaml:3: .* give this form another name"),
        ("framework: torch\ncalls:\n  polygamma: torch.f(x, n)", 'calls.yaml:3: torch has the form "function"'),
    ],
)
def test_mistakes_in_a_file_of_calls_are_named_there(text, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load((str(write_suite(tmp_path, {"calls": text})),))


@pytest.mark.slow
def test_an_entry_point_makes_a_target(tmp_path):
    (tmp_path / "backend").mkdir()
    (tmp_path / "backend/__init__.py").write_text("import sys\nassert 'opconform' not in sys.modules\n")
    (tmp_path / "backend/parts.py").write_text("")
    (tmp_path / "backend/conform.py").write_text((NUMPY / "adapter.py").read_text() + "\nfrom . import parts\n")
    (tmp_path / "backend-1.dist-info").mkdir()
    (tmp_path / "backend-1.dist-info/METADATA").write_text("Name: backend\nVersion: 1\n")
    points = "[opconform.adapters]\nnumpy = backend.conform:NumPy\nbroken = nowhere.at_all\n"
    (tmp_path / "backend-1.dist-info/entry_points.txt").write_text(points)
    words = ("--target", "numpy", "--suite", NUMPY, "--case", "exp/float64/ordinary", "--out", tmp_path / "run")
    done = opconform("run", *words, env={"PYTHONPATH": tmp_path}, code=0)
    assert "entry point broken is left out" in done.stderr
    assert having(exported(tmp_path / "run"), framework="numpy", verdict="pass")


@pytest.mark.parametrize(
    ("method", "message"),
    [
        (
            "def tensor(self, a): return np.array(a.data, 'f' if a.dtype == 'float64' else None)",
            "float64: shape [2, 3] comes back",
        ),
        ("def tensor(self, a): return np.array(a.data + np.zeros((), a.data.dtype))", "-0.0"),
        ("def tensor(self, a): return np.ascontiguousarray(a.data)", "shape [] comes back as"),
        ("def permute(self, t, axes): return t.reshape([t.shape[axis] for axis in axes])", "transposed: "),
        ("def contiguous(self, t): return True", "are copied"),
        ("def grad(self, f, xs, cs): return [cs[0] * xs[1], cs[0] * xs[0]]", "PyTorch's convention"),
    ],
)
@pytest.mark.slow
def test_doctor_catches_a_wrong_adapter(method, message, tmp_path):
    shutil.copy(NUMPY / "adapter.py", tmp_path / "sound.py")
    body = f"    name = 'wrong'\n    lacks = ['bfloat16']\n    {method}\n"
    source = f"import numpy as np\nimport sound\n\nclass Wrong(sound.NumPy):\n{body}"
    (tmp_path / "wrong.py").write_text(source)
    said = opconform("doctor", "--adapter", tmp_path / "wrong.py", "--target", f"wrong@{sys.executable}", code=1).stdout
    assert any("WRONG" in line and message in line for line in said.splitlines()), said


@pytest.mark.framework
def test_doctor_passes_the_bundled_adapters():
    said = opconform("doctor", "--target", ",".join(TESTED), code=0).stdout
    lines = [" ".join(line.split()) for line in said.splitlines()]
    assert lines.count("dtypes 12 round-trip") == lines.count("complex grad right") == len(TESTED)
    assert lines.count("float8 2 round-trip") == len(TESTED) - 1  # MindSpore cannot hand one to numpy
