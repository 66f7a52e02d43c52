"""compare and bisect: on stored runs, on releases that the tests build, and on Paddle's."""

import html
import json
import re
import shlex
import urllib.parse

import pytest

from commands import PADDLE, SHIFTING, TORCH, opconform, strict_json, write_wheel

pytestmark = pytest.mark.slow

OLD = {"a": "right", "b": "off", "c": "thrice", "d": "right", "e": "right", "f": "lacking", "g": "tail", "h": "off"}
NEW = {"a": "off", "b": "right", "c": "right", "d": "nudged", "e": "lacking", "f": "right", "g": "tails", "h": "off"}


def changes(*words, code, **more):
    found = strict_json(opconform("compare", *words, "--json", code=code, **more).stdout)
    return found, {(change["op"], change["change"]) for change in found["changes"]}


def test_every_kind_of_change(shifted, tmp_path):
    shifted("old", **OLD)
    shifted("new", version="2.0", **NEW)
    old, new = tmp_path / "old", tmp_path / "new"
    found, kinds = changes(old, new, "--out", tmp_path / "out", code=1)
    expected = ["regressed", "fixed", "changed", "drifted", "removed", "added", "regressed"]
    assert kinds == {(f"s_{name}", kind) for name, kind in zip("abcdefg", expected, strict=True)}
    assert found["changes"][0]["change"] == "regressed"
    agrees = {change["op"]: change["agrees"] for change in found["changes"]}
    assert [agrees[f"s_{name}"] for name in "abcd"] == ["old", "new", "new", "both"]
    assert {tuple(change["cases"]) for change in found["changes"] if change["op"] == "s_g"} == {
        (f"s_g/{dtype}/ordinary/1",) for dtype in ("float32", "float64")
    }
    assert "Not safe" in (tmp_path / "out/comparison.md").read_text()
    assert "s_a" in (tmp_path / "out/index.html").read_text()
    assert json.loads((tmp_path / "out/comparison.json").read_text()) == found
    text = opconform("compare", old, new, code=1).stdout
    assert text.index("REGRESSED") < text.index("FIXED") < text.index("CHANGED") < text.index("DRIFTED")
    assert changes(old, new, "--op", "s_e", code=1)[1] == {("s_e", "removed")}
    assert changes(old, new, "--op", "s_b,s_c,s_d,s_f", code=0)[0]["regressed"] is False
    assert changes(new, old, "--op", "s_c", "--strict", code=1)[1] == {("s_c", "regressed")}
    assert changes(old, old, code=0)[1] == set()
    assert "left as it is" in opconform("compare", old, new, "--out", old, code=2).stderr


def linked_findings(folder):
    links = re.findall(r'href="([^"]*finding-[^"]*)"', (folder / "index.html").read_text())
    return [(folder / urllib.parse.unquote(link)).read_text() for link in links]


def test_a_failure_on_either_side_has_its_script_its_command_and_its_page(shifted, shifting_suite, tmp_path):
    old, new, out = {"a": "right", "b": "off"}, {"a": "off", "b": "right"}, tmp_path / "out"
    shifted("old #1", **old)
    env = {"FAULTS": json.dumps(new), "VERSION": "2.0"}
    named = (*SHIFTING, "--suite", shifting_suite, "--dtype", "float32", "--out", "out")
    found, _ = changes("old #1", "shifting", *named, code=1, env=env, cwd=tmp_path)
    regressed, fixed = found["changes"]
    assert regressed["before"]["repro"] is fixed["after"]["repro"] is None
    for side, faults in ((regressed["after"], new), (fixed["before"], old)):
        for name in ("index.html", "comparison.md"):
            shown = html.unescape((out / name).read_text())
            assert side["script"].strip() in shown
            assert side["repro"] in shown
        again = opconform(*shlex.split(side["repro"])[1:], env={"FAULTS": json.dumps(faults)}, code=0)
        assert "confirmed" in again.stderr
    first, second = linked_findings(out)
    assert "s_a/output/float32/value" in first
    assert "s_b/output/float32/value" in second


def test_runs_are_compared_on_what_they_share(shifted, tmp_path):
    shifted("old", a="right", b="right")
    shifted("new", "--seed", "1", a="off", c="right")
    found, kinds = changes(tmp_path / "old", tmp_path / "new", code=1)
    assert kinds == {("s_a", "regressed")}
    assert not any("/ordinary/67" in case for change in found["changes"] for case in change["cases"])
    assert all(word in " ".join(found["notes"]) for word in ("seeds", "s_b", "s_c", "old side only"))
    assert "share no" in changes(tmp_path / "old", tmp_path / "new", "--op", "s_b", code=3)[0]["answer"]
    assert "no such folder" in opconform("compare", tmp_path / "old", tmp_path / "none", code=2).stderr


def test_a_live_side_takes_its_selection_from_the_stored_one(shifted, shifting_suite, tmp_path):
    shifted("old", "--dtype", "float64", "--seed", "5", a="right")
    words = (*SHIFTING, "--suite", shifting_suite)
    found, kinds = changes(
        tmp_path / "old", "shifting:cuda", *words, env={"FAULTS": '{"a": "off"}'}, cwd=tmp_path, code=1
    )
    assert (kinds, found["notes"]) == ({("s_a", "regressed")}, [])


def test_results_that_do_not_repeat_are_no_change(shifting_suite, tmp_path):
    words = ("shifting", "shifting", *SHIFTING, "--suite", shifting_suite, "--op", "s_a,s_b", "--check", "output")
    found, kinds = changes(*words, env={"FAULTS": '{"a": "chance", "b": "off"}'}, cwd=tmp_path, code=0)
    assert kinds == set()
    assert "s_a differ between repeats" in found["notes"][0]


def test_bisect_names_the_release_of_each_change(shifting_suite, own_cache, tmp_path):
    history = {"1.0": "", "1.1": "", "1.2": None, "1.3": "a", "1.4": "a", "1.5": "ab", "2.0": "ab", "2.1": "abc"}
    for version, broken in history.items():
        source = f"VERSION = {version!r}\nFAULTS = {dict.fromkeys(broken or '', 'off')}"
        needs = "opconform-test-shifting<0" if broken is None else ""
        write_wheel(tmp_path, "opconform_test_shifting", version, {"shifting_release.py": source}, needs)
    words = ("bisect", "shifting", *SHIFTING, "--suite", shifting_suite, "--dtype", "float32", "--check", "output")
    found = strict_json(
        opconform(*words, "--good", "1.0", "--bad", "2.0", "--op", "s_*", "--json", env=own_cache, code=0).stdout
    )
    steps = [(s["release"], s["after"], s["untried"], [c["op"] for c in s["changes"]]) for s in found["steps"]]
    assert steps == [("1.3", "1.1", ["1.2"], ["s_a"]), ("1.5", "1.4", [], ["s_b"])]
    assert (found["first"], list(found["skipped"]), found["releases"]) == ("1.3", ["1.2"], list(history)[:-1])
    backwards = opconform(*words, "--good", "2.0", "--bad", "1.3", "--op", "s_b", env=own_cache, code=0).stdout
    assert "The first release that changed is shifting 1.4." in backwards
    assert (
        "nothing to bisect"
        in opconform(*words, "--good", "1.0", "--bad", "1.1", "--op", "s_a", env=own_cache, code=0).stdout
    )
    assert "same release" in opconform(*words, "--good", "1.0", "--bad", "1.0.0", env=own_cache, code=2).stderr


@pytest.mark.framework
@pytest.mark.xdist_group("old paddle")
def test_paddle_from_3_0_0_to_3_3_1(tmp_path):
    words = ("--op", "det,bernoulli,round", "--dtype", "float32", "--mode", "eager", "--profile", "smoke")
    found, _ = changes("paddle==3.0.0", PADDLE, *words, "--out", tmp_path, code=1)
    seen = {(c["op"], c["check"], c["change"], c["agrees"]): c["cases"] for c in found["changes"]}
    assert any("/small/" in case for case in seen["det", "grad", "regressed", "old"])
    assert ("bernoulli", "distribution", "fixed", "new") in seen
    assert any("/grid/" in case for case in seen["round", "output", "changed", "new"])


@pytest.mark.framework
def test_two_frameworks_differ_and_neither_regresses(tmp_path):
    words = ("--op", "exp", "--dtype", "complex128", "--mode", "eager", "--check", "output", "--profile", "smoke")
    found, kinds = changes(PADDLE, TORCH, *words, "--out", tmp_path, code=0)
    assert ("exp", "changed") in kinds
    assert not {"regressed", "fixed"} & {kind for _, kind in kinds}
    assert "differ" in found["answer"]
    stored = tmp_path / "run"
    assert changes(stored, stored, "--target", "paddle", "--target", "torch", code=0)[0] == found
    assert changes(stored, stored, code=0)[1] == set()
