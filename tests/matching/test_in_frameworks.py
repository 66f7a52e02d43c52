"""assert_matches runs in its caller's process, so its tests run in each framework's interpreter."""

import subprocess
import sys

import pytest

from commands import JAX, ROOT, TORCH, python_beside


@pytest.mark.framework
@pytest.mark.parametrize(
    ("target", "paths"),
    [(TORCH, ["tests/matching/in_torch", "examples/matches"]), (JAX, ["tests/matching/in_jax"])],
    ids=["torch", "jax"],
)
def test_in_the_frameworks_environment(target, paths):
    words = [*paths, "-q", "--noconftest", "-p", "no:cacheprovider"]
    done = python_beside(target, f"import pytest\nraise SystemExit(pytest.main({words!r}))")
    assert done.returncode == 0, done.stdout + done.stderr


def test_importing_the_api_asks_for_no_framework():
    program = """
import sys

class Refusing:
    def find_spec(self, name, path=None, target=None):
        assert name not in ("torch", "jax"), name

sys.meta_path.insert(0, Refusing())
from opconform.api import assert_matches
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
