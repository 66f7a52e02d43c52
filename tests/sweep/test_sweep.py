"""opconform sweep: on planted faults, on real defects, and against the verdicts of single points."""

import html.parser
import shlex

import numpy as np
import pytest

from commands import PADDLE, TORCH, doubling, opconform, strict_json, write_suite
from judging import judged
from opconform import dtypes
from opconform.errors import InputError
from opconform.expect.readings import PreparedCase
from opconform.judge.checks import Judge
from opconform.judge.tolerances import load_table
from opconform.report.site.pages import sweep_sections
from opconform.spec.suite import load
from opconform.store.database import Store
from opconform.sweep.grading import Grader
from opconform.sweep.sample import Extent, sample
from opconform.sweep.subject import subjects
from opconform.sweep.tally import PointTally
from opconform.targets.info import TargetInfo

ADAPTER = """
import os
from types import SimpleNamespace

import ml_dtypes
import numpy as np

from opconform_worker import Adapter, Array


def planted(x):
    return np.where((x > 0.7) & (x < 0.72), x * 2.02, np.where((x > -3) & (x < -2), x * 2.00002, x + x)).astype(x.dtype)


def patch(x):
    return np.where((x.real > 1) & (x.real < 100) & (x.imag < -1) & (x.imag > -100), x, x + x)


def faulty(low, high, action, least=1):
    def kernel(x):
        if ((x >= low) & (x <= high)).any() and x.size >= least:
            action()
        return x + x

    return kernel


def spin():
    while True:
        pass


def shout():
    raise RuntimeError("<script>alert(1)</script> \\x1b[2J")


class Flawed(Adapter):
    name = "flawed"
    forks = True

    def load(self, modes):
        kernels = {"right": lambda x: x + x, "planted": planted, "patch": patch, "halved": lambda x: np.float16(x + x)}
        kernels |= {"dies": faulty(1.5, 1.5, os.abort), "hangs": faulty(-1e12, -1e6, spin)}
        kernels |= {"shouts": faulty(100, 100, shout), "crowded": faulty(1.5, 1.5, os.abort, 64)}
        kernels |= {"bounded": faulty(-5, -4, os.abort), "rough": lambda x: (x + x) * np.float32(1.00001)}
        return {"flawed": SimpleNamespace(**kernels)}

    def version(self):
        return "1.0"

    def tensor(self, array):
        return np.array(array.data.view(ml_dtypes.bfloat16) if array.dtype == "bfloat16" else array.data)

    def array(self, tensor):
        data = np.array(tensor)
        return Array(data.dtype.name, data.view(np.uint16) if data.dtype.name == "bfloat16" else data)
"""
DTYPES = {
    "right": "floats",
    **dict.fromkeys(("planted", "hangs", "halved", "rough", "lacking"), "float32"),
    **dict.fromkeys(("dies", "shouts", "crowded"), "float16"),
    "patch": "complex64",
    "bounded": 'float16, domain: "x >= 0"',
}


@pytest.fixture(scope="module")
def flawed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flawed")
    (folder / "flawed.py").write_text(ADAPTER)
    write_suite(folder, {op: doubling(op, f"flawed.{op}(x)", "flawed", names) for op, names in DTYPES.items()})
    return ("--suite", folder, "--adapter", folder / "flawed.py", "--target", "flawed")


@pytest.fixture(scope="module")
def swept(flawed, tmp_path_factory):
    """The records by operator and dtype, and the run's info."""
    out = tmp_path_factory.mktemp("swept")
    document = strict_json(opconform("sweep", "custom", *flawed, "--timeout", 1, "--out", out, "--json", code=1).stdout)
    assert document["schema"] == 1 and (out / "index.html").exists()
    with Store.open(out) as store:
        return {(record["op"], record["dtype"]): record for record in document["sweeps"]}, store.info


@pytest.mark.slow
def test_a_right_kernel_passes_on_every_half_value_and_every_point_is_counted(swept):
    records, _ = swept
    assert all(sum(record["counts"].values()) == record["points"] for record in records.values())
    for dtype in dtypes.GROUPS["floats"]:
        record = records["right", dtype]
        assert record["counts"] == {"pass": record["points"]} and record["ulps"]["max"] == 0 and not record["ranges"]
        assert record["exhaustive"] == (record["points"] == 65536) == (dtype in ("float16", "bfloat16"))


@pytest.mark.slow
def test_a_planted_error_is_reported_with_its_range(swept, flawed):
    wrong, rough = swept[0]["planted", "float32"]["ranges"]
    assert (wrong["verdict"], wrong["symptom"], rough["verdict"]) == ("fail", "value", "imprecise")
    assert 0.7 < wrong["low"] < 0.702 and 0.718 < wrong["high"] < 0.72 and wrong["count"] == wrong["of"] > 20
    assert -3 < rough["low"] < -2.99 and -2.01 < rough["high"] < -2
    worst = wrong["worst"]
    tried = strict_json(opconform("try", "planted", worst["x"], *flawed, "--json", code=1).stdout)["results"][0]
    assert tried["actual"] == pytest.approx(worst["actual"]) and tried["ulps"] == pytest.approx(worst["ulps"], 0.01)


@pytest.mark.slow
def test_a_planted_error_on_the_plane_is_reported_with_its_box(swept):
    (box,) = swept[0]["patch", "complex64"]["ranges"]
    low, high = complex(box["low"]), complex(box["high"])
    assert 1 < low.real < 1.5 and 50 < high.real < 100 and -100 < low.imag < -50 and -1.5 < high.imag < -1
    assert box["count"] == box["of"]


@pytest.mark.parametrize(("op", "verdict", "x"), [("dies", "crash", 1.5), ("shouts", "fail", 100)])
@pytest.mark.slow
def test_a_fault_at_one_input_costs_that_input(swept, op, verdict, x):
    record = swept[0][op, "float16"]
    assert record["counts"] == {"pass": 65535, verdict: 1}
    assert [(found["low"], found["high"]) for found in record["ranges"]] == [(x, x)]


@pytest.mark.slow
def test_a_crash_that_needs_many_inputs_is_not_lost(swept):
    (found,) = swept[0]["crowded", "float16"]["ranges"]
    assert found["verdict"] == "crash" and found["low"] <= 1.5 <= found["high"] and found["count"] == 64


@pytest.mark.slow
def test_a_hang_costs_a_stretch(swept):
    record = swept[0]["hangs", "float32"]
    hang, passed_over = record["ranges"]
    assert (hang["verdict"], passed_over["symptom"]) == ("timeout", "not run") and -1e12 <= hang["low"] <= -1e6
    assert passed_over["low"] > -1e12 and passed_over["high"] < -100
    assert record["counts"]["pass"] > 0.95 * record["points"]


@pytest.mark.slow
def test_outside_the_domain_only_a_crash_counts(swept):
    record = swept[0]["bounded", "float16"]
    assert record["verdict"] == "crash" and record["counts"]["outside"] > 30000 and "fail" not in record["counts"]
    assert (record["ranges"][0]["low"], record["ranges"][0]["symptom"]) == (-5, "crash")


@pytest.mark.slow
def test_a_wrong_dtype_fails_and_a_missing_api_is_unsupported(swept):
    assert {found["symptom"] for found in swept[0]["halved", "float32"]["ranges"]} == {"dtype"}
    assert swept[0]["lacking", "float32"]["verdict"] == "unsupported"
    assert "no such API" in swept[0]["lacking", "float32"]["message"]


class Elements(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes = [], set()
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes).get("class", "")))
        self.attributes.update(dict(attributes))


@pytest.mark.slow
def test_sections_have_plots_and_keep_text_as_text(swept):
    info, hostile = swept[1], '"><script onload="x">'
    planted = [each.but(target=hostile, call=hostile, params={hostile: hostile}) for each in info.sweeps["planted"]]
    targets = info.targets | {hostile: TargetInfo(framework=hostile, version="1", again=hostile)}
    found = sweep_sections(info.but(targets=targets, sweeps=info.sweeps | {"planted": planted}))
    assert found.keys() == DTYPES.keys() and sweep_sections(info.but(sweeps=None)) == {}
    assert "&lt;script&gt;alert" in found["shouts"] and "\x1b" not in found["shouts"]
    for elements in map(Elements, found.values()):
        assert "script" not in dict(elements.tags) and "onload" not in elements.attributes
    assert Elements(found["right"]).tags.count(("svg", "sweep-curve")) == 4
    assert ("path", "sweep-strip sweep-fail") in Elements(found["planted"]).tags
    assert ("path", "sweep-strip sweep-fail") not in Elements(found["right"]).tags
    assert ("svg", "sweep-heat") in Elements(found["patch"]).tags


@pytest.mark.parametrize(
    ("words", "code", "text"),
    [
        (["rough"], 0, "IMPRECISE"),
        (["rough", "--strict"], 1, "IMPRECISE"),
        (["planted", "--range", "0.6:0.8", "--exit-zero"], 0, "opconform try planted 0.7"),
        (["planted", "--range", "1:inf"], 0, "pass"),
        (["lacking"], 3, "nothing was judged"),
        (["right", "--dtype", "float16", "--range", "1e9:1e10"], 2, "--range holds no number"),
        (["right", "--range", "2:1"], 2, "the lower first"),
        (["add"], 2, "add cannot be swept: it takes 2 tensors"),
    ],
)
@pytest.mark.slow
def test_exit_codes(flawed, tmp_path, words, code, text):
    done = opconform("sweep", *words, *flawed, "--samples", 500, "--out", tmp_path / "run", code=code)
    assert text in done.stdout + done.stderr
    assert (tmp_path / "run").exists() == (code != 2)


@pytest.mark.slow
def test_a_sweep_states_its_range_and_its_command_runs_as_printed(flawed, tmp_path):
    words = ("sweep", "planted", *flawed, "--samples", 200, "--range", "0.6:0.8", "--out", tmp_path / "run")
    printed = opconform(*words, code=1).stdout
    assert "only within --range 0.6:0.8" in printed
    assert "within --range 0.6:0.8" in (tmp_path / "run/pages/sweep-planted.html").read_text()
    command = next(line for line in printed.splitlines() if "opconform try" in line)
    opconform(*shlex.split(command)[1:], cwd=tmp_path, code=1)
    assert strict_json(opconform(*words, "--json", code=1).stdout)["range"] == [0.6, 0.8]


@pytest.mark.parametrize(
    ("words", "dtype", "text"),
    [
        (["softmax"], "float32", "its kind is normalisation"),
        (["exp"], "int64", "can be swept in float16"),
        (["n=2"], "float32", "name an operator"),
        (["polygamma", "m=2"], "float32", 'unknown parameter "m"'),
        (["polygamma", "n=-1"], "float32", "cannot take n=-1"),
        (["polygamma", "n=word"], "float32", "cannot take n=word"),
    ],
)
def test_a_mistake_is_named(words, dtype, text):
    with pytest.raises(InputError, match=text):
        subjects(load(), words, [dtype])


def test_a_glob_takes_its_unary_members_and_a_parameter_those_that_have_it():
    chosen = subjects(load(), ["log*", "eps=0.25"], ["float32"])
    params = {subject.spec.op: subject.params for subject in chosen}
    assert params["logit"] == {"eps": 0.25} and params["log1p"] == {} and "logaddexp" not in params


def test_a_sample_has_every_binade_and_is_dense_at_landmarks():
    lgamma, sinh = (subjects(load(), [op], ["float64"])[0] for op in ("lgamma", "sinh"))
    x = sample(sinh, Extent(1 << 15)).x
    for sign in (1, -1):
        assert set(np.frexp(x[np.isfinite(x) & (sign * x > 0)])[1]) == set(range(-1073, 1025))
    assert ((x > 709.79) & (x < 710.47)).sum() > 50  # exp overflows there, and sinh does not
    assert (abs(sample(lgamma, Extent(1 << 15)).x - 2) < 1e-6).sum() > 50
    assert np.array_equal(x, sample(sinh, Extent(1 << 15)).x, equal_nan=True)
    assert not np.array_equal(x, sample(sinh, Extent(1 << 15, seed=1)).x, equal_nan=True)


@pytest.mark.parametrize(
    ("op", "dtype", "framework", "kernel", "verdicts"),
    [
        ("sin", "float32", "torch", np.sin, {"skipped"}),
        ("log", "float32", "torch", lambda x: np.log(np.where(abs(x) < 2.0**-126, 0 * x, x)), {"differs"}),
        ("square", "float32", "torch", np.square, set()),
        ("round", "float64", "paddle", lambda x: np.trunc(x + np.copysign(0.5, x)), {"differs"}),
        ("sqrt", "complex64", "torch", np.sqrt, set()),
    ],
)
def test_each_point_has_the_verdict_that_it_has_alone(op, dtype, framework, kernel, verdicts):
    (subject,) = subjects(load(), [op], [dtype])
    table, points, rng = load_table("default", load().roots), sample(subject, Extent(200)), np.random.default_rng(0)
    chosen = np.sort(rng.permutation(len(points.x))[:300])
    x = points.x[chosen]
    x[:3] = 0.5, 2.5, 1e-40

    def prepared(values):
        return PreparedCase.of(subject.spec, subject.case(values), [])

    with np.errstate(all="ignore"):
        errors = np.r_[1, 1, 1, rng.choice([1, 1, 1 + 2e-5, 1.1, np.inf, np.nan], len(x) - 3)]
        actual = dtypes.cast(kernel(x) * errors, dtype)
        tally = PointTally(points)
        tally.fill(chosen, Grader(subject, Judge(table, framework), prepared(x), [actual], [0]))
    alone = [judged(prepared(x[i : i + 1]), [actual[i : i + 1]], "output", framework).verdict for i in range(len(x))]
    assert [tally.outcome(point).verdict for point in chosen] == alone
    assert {"pass", "fail", *verdicts} <= set(alone)


def real(tmp_path, *words):
    done = opconform("sweep", *words, "--samples", 900, "--out", tmp_path, "--json", code=1)
    return {record["dtype"]: record for record in strict_json(done.stdout)["sweeps"]}


@pytest.mark.framework
def test_torch_trigamma_is_wrong_in_float64_only(tmp_path):
    records = real(tmp_path, "polygamma", "n=1", "--dtype", "f32,f64", "--range", "0.01:100", "--target", TORCH)
    wrong = records["float64"]["ranges"][0]
    assert wrong["verdict"] == "fail" and 0.25 < wrong["low"] < 0.4 and 4 < wrong["high"] < 4.5
    assert records["float64"]["ulps"]["max"] > 1e6 and records["float32"]["verdict"] == "pass"


@pytest.mark.framework
def test_paddle_complex128_exp_has_single_precision(tmp_path):
    records = real(tmp_path, "exp", "--dtype", "complex", "--range", "-5:5", "--target", PADDLE)
    assert records["complex128"]["verdict"] == "fail" and records["complex128"]["ulps"]["p99"] > 1e7
    assert records["complex64"]["verdict"] == "pass"
