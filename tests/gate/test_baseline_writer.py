"""What is left of a baseline that is read and written again."""

import re
from pathlib import Path

import pytest

from commands import ROOT
from opconform.errors import InputError
from opconform.gate import baseline_file
from opconform.gate.baseline_writer import HEADER, comments_of, write

TOP = "".join(f"{line}\n" for line in HEADER)
FORMAT_1 = (ROOT / "tests/fixtures/v1/baseline.yaml").read_text()
COMMENTED = """\
# top	with a tab
%YAML 1.1  # directive
---
schema: 1  # schema
frameworks:
  torch:
    cpu:
      accepted: ["2.9", "2.10"]
      known:

        #above a
        - finding: a/output/float32/value\t# after a tab
          versions: "<2.10"
# unindented
          modes: [eager,  # in a list
            graph]
          strategies: [nan, inf]
          reason: >-  # on a block
            Issue #1, à la
            # no comment
          unstable: true
          # under a

        ## above the newer a
        -
          finding: a/output/float32/value
          versions: ">=2.10"
          modes: [eager]  # in the newer a
          strategies: [ordinary]
          link: "https://tracker.example/#2 # no comment"  # é
      supported:
        # above op a
        - {op: a, forms: [function]}  # after op a
        # above op b
        - {op: b, forms: [function]}
# end
"""
REWRITTEN = """\
# top	with a tab
# directive
# schema
# end
schema: 1
frameworks:
  torch:
    cpu:
      accepted: ["2.9", "2.10"]
      known:
        #above a
        # after a tab
        # unindented
        # in a list
        # on a block
        # under a
        ## above the newer a
        # in the newer a
        # é
        - finding: a/output/float32/value
          versions: "<2.10"
          modes: [eager, graph]
          strategies: [nan, inf]
          unstable: true
          reason: "Issue #1, à la # no comment"
        - finding: a/output/float32/value
          versions: ">=2.10"
          modes: [eager]
          strategies: [ordinary]
          reason: ""
          link: "https://tracker.example/#2 # no comment"
      supported:
        # above op a
        # after op a
        - {op: a, forms: [function]}
        # above op b
        - {op: b, forms: [function]}
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "baseline.yaml"


def rewritten(path, text, change=lambda section: {}, encoding="utf-8", newline="\n"):
    """`change` gives new fields for the only section."""
    path.write_text(text, encoding=encoding, newline=newline)
    document = baseline_file.read_document(path)
    baseline = baseline_file.validate(document)
    comments = comments_of(path, document, baseline)
    (devices,) = baseline.frameworks.values()
    devices["cpu"] = devices["cpu"].model_copy(update=change(devices["cpu"]))
    write(path, baseline, comments)
    assert baseline_file.read(path) == baseline
    return path.read_text(encoding="utf-8")


def in_every_entry(**fields):
    return lambda section: {"known": [entry.model_copy(update=fields) for entry in section.known]}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_comments_stay_with_their_entries(path, encoding, newline):
    assert rewritten(path, COMMENTED, encoding=encoding, newline=newline) == TOP + REWRITTEN


@pytest.mark.parametrize("text", [REWRITTEN, re.sub("https:.*", r'"\g<0>"', FORMAT_1)], ids=["comments", "format 1"])
def test_writing_again_changes_nothing(path, text):
    assert rewritten(path, TOP + text) == TOP + text


@pytest.mark.parametrize(("kept", "name"), [(0, "a"), (1, "b")])
def test_a_dropped_entry_takes_only_its_own_comments_along(path, kept, name):
    text = FORMAT_1
    for op, last in (("a", "https://tracker.example/1"), ("b", 'reason: ""')):
        text = text.replace(f"- finding: s_{op}", f"# above {op}\n        - finding: s_{op}")
        text = text.replace(last, f"{last}  # beside {op}\n          # under {op}\n          # more on {op}")
    written = rewritten(path, text, lambda section: {"known": [section.known[kept]]})
    assert re.findall("#.*", written)[2:] == [f"# {place} {name}" for place in ("above", "beside", "under", "more on")]


@pytest.mark.parametrize("gap", ["", "\n", "  \n\n"])
@pytest.mark.parametrize("beside", ["", "  # beside {}"])
def test_a_comment_is_kept_wherever_it_stands(path, beside, gap):
    lines = FORMAT_1.replace(", ", ",\n            ").splitlines()
    text = "".join(f"{line}{beside.format(at)}\n{gap}# below {at}\n{gap}  # again\n" for at, line in enumerate(lines))
    written = rewritten(path, text)
    assert sorted(re.findall("#.*", written)[2:]) == sorted(re.findall("#.*", text))
    assert "\n\n" not in written
    assert rewritten(path, written) == written


def test_comments_follow_an_entry_whose_versions_change(path):
    text = rewritten(path, COMMENTED, lambda section: {"known": [section.known[0].model_copy(update={"versions": ""})]})
    assert "# under a\n        ## above the newer a\n        # in the newer a\n        # é\n        - finding" in text


@pytest.mark.parametrize(
    "text",
    [
        *("nan", "NaN", "inf", "Infinity", "1e3", "None", "1+2j", "infj", "2.10", "010", "~", "null", "True", "no"),
        *("a: b", "a #b", "- a", "[a]", "*a", " a ", "it's", '"a"\\', "a\nb\n", "a\tb", "\x07\x85\u2028\ufeff"),
        *("é 日本 😀", "\N{MINUS SIGN}1", "2024-01-02", "\x7f\x9f\xa0\ufffe", "long " * 100 + "line"),
    ],
)
def test_text_stays_text_on_one_line(path, text):
    written = rewritten(path, FORMAT_1, in_every_entry(reason=text))
    assert written.count("\n") == (TOP + FORMAT_1).count("\n")


@pytest.mark.parametrize("ulps", ["0.5", "3", "17", "1.7e+07", "1e+09", "2.3e-05", "4.1e+300", "123.456", "inf"])
def test_a_figure_keeps_its_spelling(path, ulps):
    assert f"ulps: {ulps}}}" in rewritten(path, FORMAT_1.replace("1e+09", ulps))


def test_a_long_key_of_kernels_stays_a_plain_key(path):
    key = " ".join(["graph.output"] * 12)
    assert f"kernels: {{{key}: [floats" in rewritten(path, FORMAT_1.replace("output graph.output", key))


def test_yaml_that_only_our_reader_takes_is_refused_with_its_line(path):
    with pytest.raises(InputError, match=r"(?s)comments cannot be kept.*line 13"):
        rewritten(path, FORMAT_1.replace("reason: The", "reason: |# no space\n            The"))


def test_a_new_file_has_the_header(path):
    write(path, baseline_file.BaselineFile(frameworks={}), {})
    assert path.read_text().splitlines() == [*HEADER, "schema: 1", "frameworks: {}"]


def test_a_failure_leaves_the_old_file(path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(InputError, match="cannot be written: Permission denied"):
        rewritten(path, COMMENTED)
    assert path.read_text(encoding="utf-8") == COMMENTED
