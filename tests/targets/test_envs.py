"""Managed environments, built from wheels that the tests make; and opconform's own wheel."""

import os
import subprocess
import sys
import zipfile

import pytest
import uv

from commands import ROOT, TORCH, opconform, write_wheel
from opconform.targets.pip_settings import for_uv

pytestmark = pytest.mark.slow

ADAPTER = """
from opconform_worker import Adapter, Unsupported

class Tiny(Adapter):
    name = "tiny"
    distribution = "opconform-test-tiny"

    def load(self, modes):
        import tiny
        self.tiny = tiny
        return {"tiny": tiny}

    def version(self):
        import importlib.util
        assert importlib.util.find_spec("opconform") is None and importlib.util.find_spec("yaml") is None
        return self.tiny.VERSION

    def tensor(self, array):
        raise Unsupported("no tensors")
"""


@pytest.fixture
def doctor(own_cache, tmp_path):
    """Starts release 1.0 of a framework that only pip's find-links knows of."""
    write_wheel(tmp_path, "opconform_test_tiny", "1.0", {"tiny.py": "VERSION = '1.0'"})
    (tmp_path / "adapter.py").write_text(ADAPTER)

    def start(target="tiny==1.0", code=0, **more):
        return opconform(
            "doctor", "--adapter", tmp_path / "adapter.py", "--target", target, env=own_cache | more, code=code
        )

    return start


def test_an_environment_is_built_once_heals_and_is_pruned(doctor, tmp_path):
    env, folder = {"OPCONFORM_CACHE": tmp_path / "cache"}, tmp_path / "cache/envs/tiny-1.0"
    assert "building" in doctor(PYTHONPATH=ROOT / "harness").stderr
    assert "opconform-test-tiny==1.0" in (folder / "opconform.json").read_text()
    assert "building" not in doctor().stderr
    (folder / "opconform.json").unlink()
    assert "unfinished" in opconform("envs", env=env, code=0).stdout
    assert "building" in doctor().stderr
    next(folder.glob("lib/*/site-packages/tiny.py")).unlink()
    assert "damaged" in doctor().stderr
    assert 'did you mean "tiny==1.0"' in opconform("envs", "--prune", "tiny==1.1", env=env, code=2).stderr
    opconform("envs", "--prune", env=env, code=0)
    assert folder.exists()
    opconform("envs", "--prune", "tiny==1.0", env=env, code=0)
    assert not folder.exists()


def test_a_release_that_cannot_be_installed_leaves_nothing(doctor, tmp_path):
    assert "opconform-test-tiny==9.9 cannot be installed" in doctor("tiny==9.9", code=3, PIP_NO_INDEX="1").stdout
    assert not (tmp_path / "cache/envs/tiny-9.9").exists()


def test_pips_settings_reach_uv(tmp_path):
    (tmp_path / "pip.conf").write_text(
        f"[global]\nindex-url = https://a.example/x\nfind-links = {tmp_path}\n  /no/such\n"
    )
    environ, flags = for_uv({"PIP_CONFIG_FILE": str(tmp_path / "pip.conf"), "PIP_EXTRA_INDEX_URL": "https://b.example"})
    assert environ["UV_INDEX_URL"] == "https://a.example/x"
    assert environ["UV_EXTRA_INDEX_URL"] == "https://b.example"
    assert environ["UV_FIND_LINKS"] == str(tmp_path)
    assert flags == []


@pytest.mark.framework
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_outside_the_checkout(tmp_path, source):
    environ = for_uv(os.environ)[0]

    def run(*words):
        return subprocess.run(
            list(map(str, words)), cwd=tmp_path, env=environ, capture_output=True, text=True, check=False
        )

    if source == "git" and not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(uv.find_uv_bin(), "build", "--wheel", "--out-dir", tmp_path, ROOT).check_returncode()
        (package,) = tmp_path.glob("*.whl")
        tops = {name.split("/")[0] for name in zipfile.ZipFile(package).namelist() if "dist-info" not in name}
        assert tops == {"opconform", "opconform_worker"}
    run(uv.find_uv_bin(), "venv", "--python", sys.executable, "env").check_returncode()
    run(uv.find_uv_bin(), "pip", "install", "--python", "env/bin/python", package).check_returncode()
    bare = run("env/bin/opconform", "run")
    assert (bare.returncode, f"opconform run --profile smoke --target {TORCH}" in bare.stderr) == (2, True)
    done = run("env/bin/opconform", "run", "--target", TORCH, "--case", "polygamma/float64/ordinary", "--mode", "eager")
    assert done.returncode == 1, done.stderr
    assert "Recorded:" in (tmp_path / "reports/runs/latest/index.html").read_text()
