"""Managed environments: one for each release of a framework, built with uv in the user's cache."""

import functools
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import filelock
from packaging.requirements import Requirement
from packaging.version import Version

from opconform_worker.supervisor import die_with_parent

from .. import places
from ..errors import Incomplete
from . import devices
from .frameworks import AdapterInfo
from .pip_settings import for_uv
from .target import Target

#: Written last, so an environment without it was interrupted.
RECORD = "opconform.json"
_PYTHONS = ("3.11", "3.12", "3.10")


def folder() -> Path:
    return places.cache() / "envs"


def _uv(folder: Path, *words: object, feed: str = "") -> str:
    # A machine that is offline builds no environment, and need not have it.
    import uv

    command = [uv.find_uv_bin(), *map(str, words), "--color", "never"]
    # A build that outlived its host would write into the one that replaces it.
    guard = functools.partial(die_with_parent, signal.SIGKILL)
    environ = for_uv(os.environ)[0]
    done = subprocess.run(
        command, input=feed, env=environ, cwd=folder, capture_output=True, text=True, preexec_fn=guard
    )
    if done.returncode:
        raise Incomplete(" ".join(done.stderr.split())[-900:])
    return done.stdout


def _newest(wanted: str, python: str) -> Version | None:
    flags = ["--no-deps", "--no-build", "--universal", "--no-header", "--no-annotate", *for_uv(os.environ)[1]]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            command = ["pip", "compile", "-", "--python", sys.executable, "--python-version", python, *flags]
            pin = _uv(Path(scratch), *command, feed=wanted)
        except Incomplete as failure:
            if "No solution found" in str(failure):
                return None
            raise Incomplete(f"the releases cannot be listed; name them with --release: {failure}") from None
    return Version(Version(pin.partition("==")[2].split()[0]).public)


def releases(framework: AdapterInfo, low: Version, high: Version) -> list[Version]:
    """Those between two. uv cannot list them, so it is asked again and again for the newest below the last."""
    found = set()
    for python in (min(_PYTHONS), max(_PYTHONS)):
        version: Version | None = high
        while (version := _newest(f"{framework.distribution}>={low},<{version}", python)) and version > low:
            found.add(version)
    return sorted(found)


@dataclass(frozen=True)
class Environment:
    path: Path

    @classmethod
    def of(cls, target: Target) -> "Environment":
        return cls(folder() / f"{target.framework.name}-{target.version}{'+gpu' * target.needs_gpu_build}")

    @property
    def python(self) -> Path:
        return self.path / "bin" / "python"

    @property
    def packages(self) -> list[str]:
        """What was resolved; empty unless the environment is whole."""
        try:
            return list(json.loads((self.path / RECORD).read_text())["packages"]) if self.python.exists() else []
        except (OSError, ValueError, KeyError, TypeError):
            return []

    def size(self) -> int:
        return sum(
            os.lstat(os.path.join(root, name)).st_size for root, _, names in os.walk(self.path) for name in names
        )

    def lock(self) -> filelock.FileLock:
        return filelock.FileLock(f"{self.path}.lock")

    def remove(self) -> None:
        with self.lock():
            self._clear()

    def _clear(self) -> None:
        (self.path / RECORD).unlink(missing_ok=True)
        shutil.rmtree(self.path, ignore_errors=True)

    def ensure(self, target: Target, say: Callable[[str], None]) -> bool:
        """Build it unless it is whole. True if it was built now."""
        if self.packages:
            return False
        if target.needs_gpu_build and not devices.has_gpu():
            # The build is several GB, and could not run.
            raise Incomplete(f"{target.framework.name} has no device {target.device}: this machine has no GPU's driver")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.lock():
                if not self.packages:
                    say(f"building an environment for {target.framework.name}=={target.version} in {self.path}")
                    self._build(target)
        except OSError as error:
            raise Incomplete(
                f"cannot build {self.path}: {error.strerror}; OPCONFORM_CACHE names another place"
            ) from None
        return True

    def _build(self, target: Target) -> None:
        flags, run = for_uv(os.environ)[1], functools.partial(_uv, self.path.parent)
        own = f"{sys.version_info.major}.{sys.version_info.minor}"
        framework = target.framework
        build = framework.gpu_build if target.needs_gpu_build else f"{framework.distribution}=={{version}}"
        build = build.replace("{version}", target.version)
        wanted = [build, *framework.requires, "--only-binary", Requirement(build).name]
        failures = []
        for python in (sys.executable, *(other for other in _PYTHONS if other != own)):
            self._clear()
            try:
                run("venv", "--quiet", "--no-project", "--python", python, self.path)
                run("pip", "install", "--quiet", "--compile-bytecode", "--python", self.python, *flags, *wanted)
                packages = run("pip", "freeze", "--python", self.python).splitlines()
            except Incomplete as failure:
                failures.append(str(failure))
                # Another Python helps only where this one is what the release has no wheel for.
                if len(failures) > 1 or "Python" in failures[0]:
                    continue
                break
            (self.path / RECORD).write_text(json.dumps({"schema": 1, "packages": packages}, indent=1))
            return
        self._clear()
        advice = f"; {devices.advice(target)}" if target.needs_gpu_build else ""
        raise Incomplete(f"{wanted[0]} cannot be installed: {failures[0]}{advice}")


def existing() -> list[Environment]:
    return [Environment(path) for path in sorted(folder().glob("*")) if path.is_dir()]
