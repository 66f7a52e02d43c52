"""Commas separate words, but may be part of a path."""

import sys

from commands import TOY, doubling, opconform, strict_json, write_suite
from opconform import option_values


def test_a_comma_in_a_path_that_exists_is_no_separator(tmp_path):
    (folder := tmp_path / "a,b").mkdir()
    (file := folder / "c, d.txt").touch()
    assert option_values.words([f"abs, @{file},sin"]) == ("abs", f"@{file}", "sin")
    assert option_values.words([f"old=torch@{folder},new=torch@{folder}"]) == (
        f"old=torch@{folder}",
        f"new=torch@{folder}",
    )
    assert option_values.paths([f"{folder},{file}"]) == (str(folder), str(file))
    assert option_values.words(["@none,sin"]) == ("@none", "sin")


def test_commands_take_such_paths(tmp_path):
    (folder := tmp_path / "a,b").mkdir()
    (folder / "ops.txt").write_text("own\n")
    (folder / "python").write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n')
    (folder / "python").chmod(0o755)
    suite = write_suite(folder / "suite", {"own": doubling("own", "toy.twice(x)", dtypes="float16")})
    listed = strict_json(opconform("list", "--suite", suite, "--op", f"@{folder}/ops.txt,abs", "--json", code=0).stdout)
    assert {entry["op"] for entry in listed} == {"own", "abs"}
    words = (*TOY[:2], "--suite", suite, "--target", f"toy@{folder}/python", "--out", tmp_path / "run")
    opconform("run", "--op", f"@{folder}/ops.txt", "--case", "own/float16/ordinary", *words, code=0)
    opconform("sweep", f"@{folder}/ops.txt", "--range", "1:2", *words, code=0)
