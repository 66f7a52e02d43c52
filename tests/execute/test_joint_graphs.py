"""Many calls in one graph: no call's verdict is another's, and a fault that needs company is still found."""

import pytest

from commands import ROOT, doubling, exported, having, opconform, verdicts, write_suite

pytestmark = pytest.mark.slow

COMPILING = ("--adapter", ROOT / "tests/adapters/compiling.py", "--target", "compiling")
MODES = "sound,wrong,raising,crashing,leaking,clashing,choosy,single"
DTYPES = ("float16", "float32", "float64")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("joint")
    write_suite(folder, {"own": doubling("own", "toy.twice(x)", dtypes=f"[{', '.join(DTYPES)}]")})
    cases = ",".join(f"own/{dtype}/{label}" for dtype in DTYPES for label in ("ordinary/67", "nan/67"))
    cases += ",own/float32/staged/3x5"
    words = ("--suite", folder, "--case", cases, "--mode", MODES, "--out", folder / "run")
    opconform("run", *COMPILING, *words, env={"GRAPHS": folder / "graphs"}, code=1)
    return folder


@pytest.fixture(scope="module")
def rows(folder):
    return exported(folder / "run")


def by_dtype(rows, mode, **fields):
    return [verdicts(rows, mode=mode, dtype=dtype, **fields) for dtype in DTYPES]


def test_all_dtypes_share_one_graph_for_outputs_and_one_for_gradients(folder, rows):
    graphs = [line.split()[1:] for line in (folder / "graphs").read_text().splitlines() if line.startswith("sound")]
    calls = ["float16", "float32", "float32", "float64"]
    # Before each comes the graph that shows whether the adapter takes several calls.
    assert [(int(wrt), sorted(dtypes)) for wrt, *dtypes in graphs[1::2]] == [(0, calls), (4, calls)]
    assert verdicts(rows, mode="sound", check="output") == verdicts(rows, mode="sound", check="grad") == {"pass"}


@pytest.mark.parametrize("mode", ["wrong", "raising"])
def test_a_call_that_fails_alone_costs_the_others_nothing(rows, mode):
    assert by_dtype(rows, mode, check="output", case="ordinary") == [{"pass"}, {"pass"}, {"fail"}]
    assert not any("one graph" in row["message"] for row in having(rows, mode=mode))


def test_a_wrong_value_is_confirmed_alone(folder):
    assert "wrong 0 float64\n" in (folder / "graphs").read_text()


def test_a_crash_on_later_values_is_pinned_on_its_case(rows):
    failing = {row["case"]: row["verdict"] for row in having(rows, mode="crashing") if row["verdict"] != "pass"}
    assert failing == {"own/float64/nan/67": "crash"}


@pytest.mark.parametrize(("mode", "symptom"), [("leaking", "value"), ("clashing", "exception")])
def test_a_fault_that_needs_company_is_reported_with_the_fewest_calls(rows, mode, symptom):
    failing = having(rows, mode=mode, check="output", verdict="fail")
    assert {row["finding"].rpartition("/")[2] for row in failing} == {symptom}
    assert all("it does not fail alone" in row["message"] for row in failing)
    assert any("with 1 other call:" in row["message"] for row in failing)
    assert verdicts(rows, mode=mode, dtype="float32") == {"pass"}


@pytest.mark.parametrize("check", ["output", "grad"])
def test_its_script_has_the_other_call_and_fails(folder, tmp_path, check):
    words = (*COMPILING, "--suite", folder)
    cases = "own/float16/ordinary/67,own/float64/ordinary/67"
    opconform("run", *words, "--case", cases, "--mode", "leaking", "--check", check, "--out", tmp_path, code=1)
    script = opconform("repro", tmp_path, f"own/{check}/float64/value", *words, code=0).stdout
    assert script.count("toy.twice(") == 2


def test_a_call_that_the_mode_passes_over_does_not_pass_with_the_others(rows):
    assert by_dtype(rows, "choosy") == [{"skipped"}, {"pass"}, {"skipped"}]


def test_an_adapter_that_takes_one_call_at_a_time_gets_that(rows):
    assert verdicts(rows, mode="single") == {"pass"}


@pytest.mark.parametrize("named", [(), ("--mode", "eager")])
def test_where_eager_calls_compile_most_run_in_graphs_and_say_so(folder, tmp_path, named):
    cases = ",".join(f"own/{dtype}/ordinary/67,own/{dtype}/bulk/1475" for dtype in DTYPES)
    words = ("--target", "always_compiling", "--suite", folder, "--case", cases, "--check", "output", *named)
    opconform("run", "--adapter", ROOT / "tests/adapters/always_compiling.py", *words, "--out", tmp_path)
    rows = exported(tmp_path)

    def results(case):
        return {row["mode"]: row["verdict"] for row in rows if row["case"] == f"own/{case}"}

    assert results("float64/ordinary/67") == {"eager": "pass"}
    in_graphs = {
        "float32": {"graph": "pass"},
        "float64": {"graph": "fail", "eager": "pass"},
        "float16": {"graph": "unsupported", "eager": "pass"},
    }
    for dtype, expected in in_graphs.items():
        assert results(f"{dtype}/bulk/1475") == ({"eager": "pass"} if named else expected)


def test_where_only_graphs_are_asked_for_only_a_call_that_raises_there_is_made_eagerly(tmp_path):
    folder = write_suite(tmp_path / "suite", {"own": doubling("own", "toy.twice(x)", dtypes=f"[{', '.join(DTYPES)}]")})
    cases = ",".join(f"own/{dtype}/ordinary/67" for dtype in DTYPES) + ",own/float32/staged/3x5"
    words = ("--target", "costly_eager", "--suite", folder, "--case", cases, "--check", "output", "--mode", "graph")
    words += ("--adapter", ROOT / "tests/adapters/costly_eager.py", "--out", tmp_path / "run")
    opconform("run", *words, env={"EAGER_CALLS": tmp_path / "calls"}, code=1)
    assert by_dtype(exported(tmp_path / "run"), "graph") == [{"unsupported"}, {"pass"}, {"fail"}]
    assert set((tmp_path / "calls").read_text().split()) == {"float16"}
