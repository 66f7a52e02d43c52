import gc
import json
import os
import shutil

import pytest

from commands import ROOT, SHIFTING, doubling, opconform, write_suite
from opconform.expect import disk_cache

CONVENTION = "conventions:\n  thrice: {summary: Three times x., source: A test., reference: own.thrice}"


def pytest_configure(config):
    """The tests never touch the user's cache. Theirs keeps the frameworks' environments, and starts without values."""
    os.environ["OPCONFORM_CACHE"] = str(ROOT / ".venv/test-cache")
    gc.set_threshold(50_000)
    if not hasattr(config, "workerinput"):
        shutil.rmtree(disk_cache.folder(), ignore_errors=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one process, so its fixtures are made once. Quick files come last, so that all end together."""
    slow_files = {item.path for item in items if {"framework", "slow"} & {mark.name for mark in item.iter_markers()}}
    items.sort(key=lambda item: item.path not in slow_files)
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.parent.name + "." + item.path.stem))


def pytest_collection_finish():
    """The modules and the catalogue stay to the end, so the garbage collector need not walk them again."""
    gc.freeze()


@pytest.fixture
def own_cache(tmp_path):
    """Variables for a command that builds environments, from the wheels in `tmp_path`. Each is used only briefly."""
    return {"OPCONFORM_CACHE": tmp_path / "cache", "PIP_FIND_LINKS": tmp_path, "UV_COMPILE_BYTECODE": "0"}


@pytest.fixture(scope="session")
def shifting_suite(tmp_path_factory):
    """The operators s_a to s_h, for the kernels of tests/adapters/shifting.py."""
    specs = {
        f"s_{name}": doubling(f"s_{name}", f"shifting.{name}(x)", "shifting", more=CONVENTION) for name in "abcdefgh"
    }
    return write_suite(tmp_path_factory.mktemp("shifting"), specs, "\n@array\ndef thrice(x):\n    return 3 * x\n")


@pytest.fixture
def shifted(shifting_suite, tmp_path):
    """Runs the operators that are named, each with the fault given for it, and gives the command's output."""

    def run(out, *words, code=None, version="1.0", target="shifting", **faults):
        ops = ",".join(f"s_{name}" for name in faults)
        words = ("--suite", shifting_suite, "--op", ops, "--check", "output", "--out", tmp_path / out, *words)
        env = {"FAULTS": json.dumps(faults), "VERSION": version}
        return opconform("run", *SHIFTING, "--target", target, *words, env=env, code=code)

    return run
