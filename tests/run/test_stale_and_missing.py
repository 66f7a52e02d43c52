"""A command reports what it ran itself, and says what it did not run."""

import signal
import sqlite3

import pytest

from commands import TOY, exported, having
from opconform import api
from opconform.report import writing
from opconform.store.database import Store
from tunable_runs import ADAPTER, TunableRuns

pytestmark = pytest.mark.slow

OFF = [{"error": 1e-3}]


@pytest.fixture
def runs(tmp_path):
    return TunableRuns(tmp_path)


def test_resuming_a_finished_run_judges_the_kernel_as_it_is_now(runs):
    runs.run([], code=0)
    assert "run again from the start" in runs.run(OFF, "--resume", code=1).stderr


@pytest.mark.parametrize("changed", ["adapter.py", "helper.py"])
def test_an_interrupted_run_is_not_resumed_with_other_code(runs, changed):
    (runs.folder / "adapter.py").write_text(ADAPTER.read_text().replace("import json", "import helper, json"))
    (runs.folder / "helper.py").write_text("")
    words = ("run", "--adapter", "adapter.py", "--target", "tunable", "--suite", runs.suite, "--out", "run")
    runs.command(*words, "--op", "twice", "--profile", "smoke", code=0)
    with Store.open(runs.folder / "run", writing=True) as store:
        store.update_info(finished=None)
    with (runs.folder / changed).open("a") as file:
        file.write("CHANGED = True\n")
    assert "the code of tunable==1.0 has changed" in runs.command(*words, "--resume", code=2).stderr


def test_a_folder_is_held_until_its_run_has_been_reported(runs, monkeypatch):
    gate_and_write, said = writing.gate_and_write, []

    def with_an_intruder(*arguments):
        said.append(runs.run(OFF, code=2).stderr)
        return gate_and_write(*arguments)

    monkeypatch.setattr(writing, "gate_and_write", with_an_intruder)
    made = api.run(
        "tunable", ops="twice", profile="smoke", suites=runs.suite, adapters=ADAPTER, out=runs.folder / "run"
    )
    assert "another opconform is writing this run" in said[0]
    runs.run(OFF, code=1)
    assert made.exit_code == 0
    with pytest.raises(api.Incomplete, match="another run has replaced this one"):
        list(made.results())


@pytest.mark.parametrize(("target", "code"), [("tunable:cuda", 3), ("tunable@/no/python", 2)])
def test_a_shard_that_did_not_start_is_not_stood_in_for_by_its_older_run(runs, target, code):
    runs.accept([])
    for index in "12":
        runs.run([], "--shard", f"{index}/2", out=index, code=0)
    merge, before = ("merge", "1", "2", "--out", "all", "--baseline", runs.baseline), exported(runs.folder / "2")
    runs.command(*merge, code=0)
    runs.run([], "--shard", "2/2", "--target", target, out="2", code=code)
    assert "out of date" in runs.command(*merge, code=3).stderr
    assert exported(runs.folder / "2") == before
    runs.run([], "--shard", "2/2", out="2", code=0)
    runs.command(*merge, code=0)


def test_a_mistyped_command_does_not_outdate_the_earlier_run(runs):
    runs.run([], code=0)
    runs.run([], "--mode", "graph", "--check", "jvp", code=2)
    runs.command("compare", "run", "run", code=0)


def test_a_merge_needs_every_target_of_the_baseline(runs, shifted):
    runs.accept([], VERSION="0.9")
    runs.accept([])
    merge = ("merge", "accepted", "--out", "all", "--baseline", runs.baseline)
    assert "the baseline also has tunable cpu 0.9" in runs.command(*merge, code=0).stdout
    shifted("other", a="right")
    runs.command("accept", "other", "--baseline", runs.baseline, code=0)
    assert "the baseline has shifting on cpu, and the runs do not" in runs.command(*merge, code=3).stderr
    runs.command(*merge, "--partial", code=0)


def test_each_target_must_have_something_judged(runs):
    said = runs.run([], *TOY, "--target", "tunable", code=3).stderr
    assert "nothing was judged on toy==1.0" in said


def test_compare_needs_whole_sides(runs):
    runs.run([], "--target", "one=tunable,two=tunable", out="both")
    runs.run([], "--target", "one=tunable", out="one")
    runs.run([], "--target", "one=tunable", "--shard", "1/2", out="half")
    for sides in (("one", "half"), ("half", "one")):
        assert "only shard 1/2" in runs.command("compare", *sides, code=3).stdout
    runs.command("compare", "half", "half", code=0)
    assert "has nothing for two" in runs.command("compare", "both", "one", code=3).stdout
    runs.command("compare", "both", "one", "--target", "one", code=0)


@pytest.mark.parametrize("fault", [{"error": 1, "chance": 0.5}, {"signal": signal.SIGSEGV, "chance": 0.3}])
def test_a_kernel_that_now_fails_by_chance_has_regressed(runs, fault):
    runs.run([], "--check", "output", "--dtype", "float32", code=0)
    words = ("compare", "run", "tunable", "--adapter", ADAPTER, "--suite", runs.suite)
    assert "twice now fail by chance" in runs.command(*words, faults=[fault], code=1).stdout


def test_a_kernel_that_stalls_after_some_calls_has_hung(runs):
    words = ("--case", "twice/float32/ordinary/67", "--check", "output", "--timeout", "0.05")
    runs.run([{"stall": 1, "from_call": 2}], *words, code=1)
    assert having(exported(runs.folder / "run"), verdict="timeout")


def test_operators_that_lack_a_named_dtype_are_named(runs):
    (runs.folder / "ops.txt").write_text("twice\ntimes\n")
    said = runs.run([], "--op", "@ops.txt", "--dtype", "float64", "--form", "function,method", code=0).stdout
    assert "Not run: the spec of 1 operator has no float64: times." in said
    assert "no float64: times" in runs.command("export", "run", "--format", "markdown").stdout
    assert "no float64: times" in (runs.folder / "run/index.html").read_text()
    said = runs.run([], "--op", "@ops.txt", "--form", "method", "--check", "output", code=0).stdout
    assert "the selection leaves no call of times" in said
    said = runs.run([], "--case", "twice/float32/nan", "--check", "output,grad", code=0).stdout
    assert "no chosen case has the check grad" in said


@pytest.mark.parametrize("change", ["case_id = case_id || '0'", "check_name = 'jvp'"])
def test_failed_is_incomplete_if_the_profile_no_longer_has_a_failure(runs, change):
    runs.run(OFF, code=1)
    with sqlite3.connect(runs.folder / "run/run.sqlite") as db:
        db.execute(f"UPDATE results SET {change} WHERE case_id = 'twice/float32/ordinary/19' AND check_name = 'grad'")
    db.close()
    words = ("run", "--failed", "run", "--adapter", ADAPTER, "--target", "tunable", "--suite", runs.suite)
    assert "profile has no twice/float32/ordinary/19" in runs.command(*words, "--out", "again", code=3).stderr
