"""A call that cannot be written out for some case."""

import re

import pytest

from commands import TOY, opconform, write_suite

SPEC = """\
op: own
summary: Twice x.
kind: reduction
args:
  x: {{dtypes: float32}}
  axis: {{values: [0, null]}}
reference: own.along
calls:
  toy: toy.twice(x, {argument})
"""


@pytest.mark.parametrize("argument", ["tensor(each(axis, 1), int64)", "axis + 1", "x.shape[axis]", "len(axis)"])
@pytest.mark.parametrize("command", ["lint", "run"])
def test_the_file_the_line_and_the_case_are_named(tmp_path, argument, command):
    reference = "\n@array\ndef along(x, axis):\n    return 2 * x\n"
    suite = write_suite(tmp_path / "suite", {"own": SPEC.format(argument=argument)}, reference)
    more = (*TOY, "--out", tmp_path / "run") if command == "run" else ()
    said = opconform(command, "--suite", suite, "--op", "own", *more, code=2).stderr
    assert re.search(r"own\.yaml:9: .*on the case own/float32/ordinary/\S+: \w", said), said
