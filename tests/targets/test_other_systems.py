"""macOS and Windows, simulated: every interpreter that a command starts is told that it runs there."""

import json
import subprocess
import sys

import pytest

from commands import ROOT, TOY, doubling, exported, opconform, verdicts, write_suite

pytestmark = pytest.mark.slow

MACOS = """
import os, sys, sysconfig

def fork():
    raise AssertionError("macOS's libraries abort in a forked child")

sysconfig.get_config_vars()
sys.platform, os.fork = "darwin", fork
del os.memfd_create, os.sched_getaffinity
sys.modules["_scproxy"] = type(sys)("_scproxy")
sys.modules["_scproxy"]._get_proxy_settings = sys.modules["_scproxy"]._get_proxies = dict
"""


def test_on_macos_nothing_is_forked_and_the_verdicts_are_the_same(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(MACOS)
    specs = {op: doubling(op, f"toy.{op}(x)", dtypes="[float32]") for op in ("rough", "segfault")}
    cases = ",".join(f"{op}/float32/{strategy}" for op in specs for strategy in ("ordinary", "nan"))
    words = ("run", *TOY, "--suite", write_suite(tmp_path / "suite", specs), "--case", cases, "--profile", "smoke")
    words += ("--check", "output", "--jobs", "2")
    opconform(*words, "--out", tmp_path / "linux", code=1)
    opconform(*words, "--out", tmp_path / "macos", code=1, env={"PYTHONPATH": f"{tmp_path}:{ROOT / 'harness'}"})
    rows = exported(tmp_path / "macos")
    assert verdicts(rows, op="segfault") == {"pass", "crash"}
    assert rows == exported(tmp_path / "linux")


@pytest.mark.parametrize("program", ["import opconform.api", "main()"])
def test_windows_is_refused_in_one_line(program):
    words = json.dumps(["opconform", "run", "--target", "torch"])
    # The libraries are imported first, since they would take this machine for Windows too.
    libraries = "import sys, asyncio, filelock, numpy, platformdirs, pydantic, rich.console, sqlite3, sysconfig, typer"
    windows = f"sys.platform, sys.argv, sys.modules['resource'] = 'win32', {words}, None"
    lines = [libraries, "sysconfig.get_config_vars()", windows, "from opconform.cli import main", program]
    done = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True, check=False)
    assert "does not run on Windows" in done.stderr.splitlines()[-1]
    assert program != "main()" or (done.returncode, len(done.stderr.splitlines())) == (3, 1)
