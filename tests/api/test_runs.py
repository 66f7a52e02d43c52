"""`read_run` gives the exit code that the command gave."""

import pytest

from commands import TOY, doubling, opconform, write_suite
from opconform import api

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("kernel", "more", "code"),
    [("twice", (), 0), ("rough", (), 0), ("rough", ("--strict",), 1), ("shout", (), 1), ("absent", (), 3)],
)
def test_of_a_sweep(tmp_path, kernel, more, code):
    suite = write_suite(tmp_path / "suite", {"own": doubling("own", f"toy.{kernel}(x)", dtypes="float32")})
    within = ("--range", "1:2") if kernel == "rough" else ()
    opconform(
        "sweep", "own", *TOY, "--suite", suite, "--samples", 100, *within, *more, "--out", tmp_path / "run", code=code
    )
    run = api.read_run(tmp_path / "run")
    assert (run.exit_code, bool(run.gaps)) == (code, code == 3)
