"""Which folders may be replaced."""

import shutil

import pytest

from commands import ROOT, TOY, exported, opconform
from opconform.errors import InputError
from opconform.store.folders import Content, check_replaceable

V1 = ROOT / "tests/fixtures/v1"
WORDS = (*TOY, "--suite", V1 / "suite", "--case", "v1_twice/float32/ordinary", "--check", "output", "--exit-zero")


def truncated(folder, size):
    (folder / "run.sqlite").write_bytes((V1 / "run/run.sqlite").read_bytes()[:size])
    return folder


@pytest.mark.parametrize("size", [100, 5000])
def test_a_truncated_run_is_replaced_and_reading_it_says_so(tmp_path, size):
    assert "a new one with this --out replaces it" in opconform("export", truncated(tmp_path, size), code=2).stderr
    opconform("run", *WORDS, "--out", tmp_path, code=0)
    assert {row["op"] for row in exported(tmp_path)} == {"v1_twice"}


@pytest.mark.parametrize("size", [0, 30])
def test_a_file_too_short_to_be_known_as_a_run_is_kept_with_advice(tmp_path, size):
    said = opconform("run", *WORDS, "--out", truncated(tmp_path, size), code=2).stderr
    assert "delete that file, or choose another --out" in said
    assert (tmp_path / "run.sqlite").stat().st_size == size


@pytest.mark.parametrize(
    ("entry", "allowed"),
    [
        ("run.sqlite", {Content.RUN, Content.REPORT}),
        (".opconform-comparison", {Content.COMPARISON, Content.REPORT}),
        (".git", {Content.REPORT}),
        (".opconform.lock", set(Content)),
        ("index.html", set()),
        ("run.sqlite.newer", set()),
    ],
)
@pytest.mark.parametrize("content", Content)
def test_a_folder_takes_only_its_own_kind_of_content(tmp_path, entry, allowed, content):
    shutil.copy(V1 / "run/run.sqlite", tmp_path / entry)
    if content in allowed:
        check_replaceable(tmp_path, content)
    else:
        with pytest.raises(InputError, match=f"neither empty nor {content.value}"):
            check_replaceable(tmp_path, content)
