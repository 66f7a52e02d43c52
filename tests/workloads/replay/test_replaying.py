"""--workload, through each command that takes it."""

import contextlib
import re
import sqlite3

import pytest

from commands import exported, having, opconform, run_pytest, strict_json, verdicts, write_wheel
from opconform.store.database import Store

LAYER = "blocks.0.down <b>&amp;"


def counts(text, title="layered 1.0"):
    """Right, imprecise, wrong, different, missing and not judged."""
    return [int(word) for word in re.search(rf"^{title}((?: +\d+){{6}})$", text, re.MULTILINE)[1].split()]


def test_a_fault_at_one_layer_is_found_and_named(faulty):
    text = faulty.text
    assert counts(text) == [3, 0, 1, 0, 0, 1]
    assert f"WRONG  linear  {LAYER} and elsewhere\n  torch.nn.functional.linear(float32[4, 16, 96], " in text
    assert "blocks.0.up" not in text
    assert verdicts(exported(faulty.folder), op="relu") == {"unsupported", "pass"}
    assert "NOT JUDGED  1 call, of torch.no_such_operator: no spec has this operator" in text
    last = "tiny gets wrong results on layered 1.0: 1 of its 5 calls is wrong and 1 not judged."
    assert text.splitlines()[-1] == last


def test_the_exports_and_the_page_name_the_layer(faulty):
    (row,) = having(exported(faulty.folder), verdict="fail")
    assert row["places"] == [LAYER, "blocks.1.down"] and row["finding"] == "linear/output/float32/value"
    escaped = "blocks.0.down &lt;b&gt;&amp;amp;"
    assert escaped in opconform("export", faulty.folder, "--format", "markdown", code=0).stdout
    junit = opconform("export", faulty.folder, "--format", "junit", code=0).stdout
    assert '<skipped message="no spec has this operator"' in junit
    page = (faulty.folder / "index.html").read_text()
    assert escaped in page and LAYER not in page and "tiny gets wrong results on layered 1.0" in page
    links = set(re.findall(r'href="(pages/[^"#?]+)', page))
    assert any("finding-linear" in link for link in links) and all((faulty.folder / link).exists() for link in links)
    assert opconform("report", faulty.folder, code=0).stdout == faulty.text


def test_repro_and_failed_need_no_workload_file(model, faulty, mended):
    words = (*model.known, "--target", "layered")
    done = opconform("repro", faulty.folder, "linear", *words, code=0, env={"FAULT": "1"})
    assert "confirmed" in done.stderr and "shrunk from" in done.stderr and "warning" not in done.stderr
    assert verdicts(exported(mended.folder), case="4x16x96") == {"pass"}
    assert counts(mended.text) == [1, 0, 0, 0, 0, 4]


def test_dtype_replays_the_calls_and_says_which_would_run(model, tmp_path):
    text = model.run(tmp_path, "--dtype", "float16,float64", "--form", "function", code=0).stdout
    assert counts(text, "layered 1.0 in float16") == [2, 0, 0, 0, 2, 1]
    assert counts(text, "layered 1.0 in float64") == [3, 0, 0, 0, 1, 1]
    assert "MISSING  1 call, of relu: it runs as layered.rectify(x), or in float32" in text
    assert "of softmax: it runs in float32\n" in text
    assert {row["dtype"] for row in exported(tmp_path)} == {"float16", "float64"}


def test_max_elements_keeps_the_sum_that_has_the_fault(model, faulty, tmp_path):
    text = model.run(tmp_path, "--max-elements", 200, code=1, fault="1").stdout
    assert "cut: x [4, 16, 96] to [1, 2, 96], weight [32, 96] to [2, 96]" in text
    assert "CUT  3 calls, of linear, relu: batch axes were cut to fit --max-elements 200" in text
    assert "of softmax: no batch axis is left to cut; it needs --max-elements 300" in text
    assert counts(text) == [2, 0, 1, 0, 0, 2]
    assert (
        "it has workload tiny" in opconform("merge", faulty.folder, tmp_path, "--out", tmp_path / "no", code=2).stderr
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--dtype", "int32"), "floating-point calls are replayed in; not int32"),
        (("--max-elements", 0), "--max-elements is a number from 1"),
    ],
)
def test_bad_options_are_refused(model, tmp_path, words, message):
    assert message in model.run(tmp_path / "run", *words, code=2).stderr


def test_a_baseline_knows_the_fault_and_sees_a_new_one(model, faulty, mended, tmp_path):
    known, clean = tmp_path / "known.yaml", tmp_path / "clean.yaml"
    opconform("accept", faulty.folder, "--baseline", known, code=0)
    # Another capture of the same model has slightly other ranges.
    (tmp_path / "again.yaml").write_text(model.file.read_text().replace("[-4, 4]", "[-4.1, 4]"))
    model.run(tmp_path / "again", "--baseline", known, code=0, fault="1", file=tmp_path / "again.yaml")
    opconform("accept", mended.folder, "--baseline", clean, code=0)
    worse = opconform("merge", faulty.folder, "--out", tmp_path / "worse", "--baseline", clean, code=1).stdout
    assert f"in {LAYER}, blocks.1.down" in worse


def test_shards_merge_into_the_same_answer(model, faulty, tmp_path):
    texts = [model.run(tmp_path / str(i), "--shard", f"{i}/2", code=None, fault="1").stdout for i in (1, 2)]
    assert all(text.splitlines()[-1].startswith("So far, ") for text in texts)
    merged = opconform("merge", tmp_path / "1", tmp_path / "2", "--out", tmp_path / "all", code=0)
    assert exported(tmp_path / "all") == exported(faulty.folder)
    assert merged.stdout.splitlines()[-1] == faulty.text.splitlines()[-1]


def test_compare_replays_a_stored_sides_workload(model, faulty, tmp_path):
    done = opconform("compare", faulty.folder, "layered", *model.known, "--json", "--out", tmp_path, code=0)
    (change,) = strict_json(done.stdout)["changes"]
    assert (change["change"], change["op"], change["places"]) == ("fixed", "linear", [LAYER, "blocks.1.down"])
    assert LAYER in opconform("compare", tmp_path, faulty.folder, code=1).stdout


def test_bisect_names_the_release_and_the_layer(model, own_cache, tmp_path):
    for version, fault in {"1.0": "", "1.1": "1"}.items():
        source = f"import os\nos.environ.update(VERSION={version!r}, FAULT={fault!r})"
        write_wheel(tmp_path, "opconform_test_layered", version, {"layered_release.py": source})
    words = ("bisect", "layered", *model.known, "--workload", model.file, "--good", "1.0", "--bad", "1.1", "--json")
    (step,) = strict_json(opconform(*words, env=own_cache, code=0).stdout)["steps"]
    assert (step["release"], [change["places"] for change in step["changes"]]) == ("1.1", [[LAYER, "blocks.1.down"]])


def test_an_interrupted_replay_is_resumed_to_the_same_answer(model, faulty, tmp_path):
    model.run(tmp_path, code=1, fault="1")
    with Store.open(tmp_path, writing=True) as store:
        store.update_info(finished=None)
    with contextlib.closing(sqlite3.connect(tmp_path / "run.sqlite")) as database, database:
        database.execute("DELETE FROM batches WHERE op = 'linear'")
        database.execute("DELETE FROM results WHERE case_id LIKE 'linear/%'")
    resumed = model.run(tmp_path, "--resume", code=1, fault="1")
    assert resumed.stdout.splitlines()[-1] == faulty.text.splitlines()[-1]
    assert exported(tmp_path) == exported(faulty.folder)


def test_list_gives_each_call_that_computes(model):
    entries = strict_json(opconform("list", "--workload", model.file, "--json", code=0).stdout)
    assert [(each["op"], each["count"], each["reason"]) for each in entries] == [
        ("linear", 12, None),
        ("linear", 12, None),
        ("relu", 1, None),
        ("softmax", 1, None),
        (None, 1, "no spec has this operator"),
    ]
    assert entries[3]["call"] == "torch.softmax(float32[4, 300], -1)"


def test_pytest_makes_a_test_of_each_call(model, tmp_path, monkeypatch):
    (tmp_path / "pytest.ini").write_text(f"[pytest]\nopconform_suites = {model.suite}\n")
    monkeypatch.setenv("FAULT", "1")
    words = (f"--opconform-adapter={model.adapter}", "--opconform-target=layered")
    text = run_pytest(tmp_path, *words, f"--opconform-workload={model.file}", code=1)
    assert "1 failed, 3 passed, 1 skipped" in text and f"linear[layered-2-{LAYER}]" in text
