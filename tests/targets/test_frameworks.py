"""What the host reads from the bundled adapters."""

from dataclasses import replace

import pytest

from commands import opconform
from opconform.targets import frameworks


def test_a_bundled_adapter_without_a_tested_release_is_not_suggested(monkeypatch):
    torch = frameworks.frameworks()["torch"]
    monkeypatch.setattr(frameworks, "_bundled", lambda: {"torch": torch, "new": replace(torch, name="new", tested="")})
    assert frameworks.pinned_targets() == {"torch": f"torch=={torch.tested}"}


@pytest.mark.parametrize(
    ("name", "version", "is_noticed"),
    [
        ("torch", "2.4.0+cu121", False),
        ("torch", "2.4.0a0+git1234", False),
        ("torch", "2.3.1", True),
        ("torch", "99.0.0.dev1", True),
        ("paddle", "0.0.0", True),
        ("paddle", "main", True),
    ],
)
def test_a_release_outside_the_supported_ones_gets_a_notice(name, version, is_noticed):
    assert bool(frameworks.frameworks()[name].notice(version)) == is_noticed


def test_each_tested_release_is_supported():
    for framework in frameworks.frameworks().values():
        assert framework.releases
        assert not framework.notice(framework.tested)


def test_a_backend_does_not_inherit_the_releases_of_the_framework_it_speaks(tmp_path):
    (tmp_path / "mine.py").write_text("class Mine:\n    name = 'mine'\n    speaks = 'torch'\n")
    assert not frameworks.frameworks([tmp_path / "mine.py"])["mine"].notice("0.1")


@pytest.mark.slow
def test_an_unsupported_release_runs_after_its_notice(tmp_path):
    lines = ["from opconform_worker import Adapter", "class Mine(Adapter):", "name = 'mine'", "releases = '>=2'"]
    lines += ["def load(self, modes): return {}", "def version(self): return '1.0'"]
    (tmp_path / "mine.py").write_text("\n".join([lines[0], "\n    ".join(lines[1:])]))
    done = opconform("doctor", "--adapter", tmp_path / "mine.py", "--target", "mine")
    assert done.stderr.count("mine 1.0 is outside the supported releases (>=2)") == 1
    assert "starts: 1.0" in done.stdout
