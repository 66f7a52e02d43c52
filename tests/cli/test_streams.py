"""A reader that leaves early, as in `opconform run | head -1`."""

import os
import subprocess

import pytest

from commands import TOY, command, doubling, write_suite

pytestmark = pytest.mark.slow


def exit_code_without_reader(*words):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        return subprocess.run(command(*words), stdout=pipe, stderr=pipe, check=False).returncode


@pytest.mark.parametrize(("kernel", "code"), [("twice", 0), ("shout", 1)])
def test_the_exit_code_is_still_that_of_the_verdicts(tmp_path, kernel, code):
    suite = write_suite(tmp_path / "suite", {"own": doubling("own", f"toy.{kernel}(x)", dtypes="float32")})
    words = ("--suite", suite, "--case", "own/float32/nan", "--check", "output", "--out", tmp_path / "run")
    assert exit_code_without_reader("run", *TOY, *words) == code
    assert exit_code_without_reader("export", tmp_path / "run") == 0
