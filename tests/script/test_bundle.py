"""A script for a user's adapter, away from the place where it was written."""

import base64
import os
import shutil
import site
import subprocess
import sys

import pytest

import layout_suite
from commands import ROOT, opconform
from opconform.run.small_examples import MOST_BYTES
from opconform.script.bundle import bundle
from opconform.targets.frameworks import frameworks, pinned_targets


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The folder has the script, and the checkout under another name than it had."""
    folder = tmp_path_factory.mktemp("written")
    first = folder / "first"
    (first / ".git").mkdir(parents=True)
    suite = layout_suite.write(first / "tools")
    adapter = shutil.copy(layout_suite.ADAPTER, suite / "adapter.py")
    layout_suite.results(suite, folder / "run", "--case", "mix/float64/ordinary", adapter=adapter, FAULT="value")
    words = (folder / "run", "mix/output/float64/value", *layout_suite.options(suite, adapter))
    (folder / "bug.py").write_text(opconform("repro", *words, code=0, env={"FAULT": "value"}).stdout)
    adapter.write_text(adapter.read_text().replace("+= 1", "+= 0"))
    first.rename(folder / "mended")
    return folder


def run(written, cwd, **variables):
    """Under -S the installed opconform, which is an editable one, is not found; numpy is."""
    environ = {**os.environ, "PYTHONPATH": site.getsitepackages()[0], "FAULT": "value", **variables}
    command = [sys.executable, "-S", written / "bug.py"]
    return subprocess.run(command, cwd=cwd, env=environ, capture_output=True, text=True, check=False)


def test_it_names_no_place_on_this_machine(written):
    script = (written / "bug.py").read_text()
    assert "path='tools/adapter.py'" in script
    assert str(written) not in script
    assert str(ROOT) not in script


def test_it_uses_the_adapter_of_the_checkout_that_it_runs_in(written):
    done = run(written, written / "mended/tools/specs")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_variable_names_the_adapter(written):
    assert run(written, written, OPCONFORM_ADAPTER="mended/tools/adapter.py").returncode == 0


def test_without_a_checkout_it_says_that_it_uses_its_own_copy(written):
    said = run(written, written).stderr
    assert "uses its own copy" in said
    assert "AssertionError" in said


@pytest.mark.parametrize("name", pinned_targets())
def test_it_carries_all_that_a_bundled_adapter_imports(name, tmp_path):
    """A user's adapter may extend one."""
    carried = bundle(frameworks()[name])
    (tmp_path / "carried.zip").write_bytes(base64.b64decode(carried))
    program = f"from opconform_worker.standalone import adapter_named; adapter_named('{name}')"
    environ = {"PYTHONPATH": os.pathsep.join(["carried.zip", site.getsitepackages()[0]])}
    subprocess.run([sys.executable, "-S", "-c", program], cwd=tmp_path, env=environ, check=True)
    assert len(carried) < MOST_BYTES * 0.6
