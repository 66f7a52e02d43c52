"""Managed environments: one for each release of a framework, built with uv in the user's cache."""

import contextlib
import csv
import functools
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import filelock
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from opconform_worker.supervisor import die_with_parent

from .. import places
from ..errors import Incomplete
from . import devices
from .frameworks import AdapterInfo
from .pip_settings import for_uv
from .redaction import redacted
from .target import Target

#: Written last, so an environment without it was interrupted.
RECORD = "opconform.json"
#: Tried in this order for a release that the host's Python cannot install.
_PYTHONS = ("3.11", "3.12", "3.13", "3.10")


def folder() -> Path:
    return places.cache() / "envs"


def _uv(folder: Path, *words: object, feed: str = "") -> str:
    # A machine that is offline builds no environment, and need not have it.
    import uv

    command = [uv.find_uv_bin(), *map(str, words), "--color", "never"]
    # A build that outlived its host would write into the one that replaces it.
    guard = functools.partial(die_with_parent, signal.SIGKILL)
    # A URL that is broken over two lines would not be redacted.
    environ = for_uv(os.environ)[0] | {"UV_NO_WRAP": "1"}
    # A worker that may not write bytecode would compile its framework at each start.
    environ.setdefault("UV_COMPILE_BYTECODE", "1")
    done = subprocess.run(
        command, input=feed, env=environ, cwd=folder, capture_output=True, errors="replace", preexec_fn=guard
    )
    if done.returncode:
        raise Incomplete(" ".join(redacted(done.stderr, environ).split())[-900:])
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

    def defect(self, target: Target) -> str:
        """What building it again would mend: a lost file, or a package that the adapter has since asked for."""
        site = next(self.path.glob("lib/*/site-packages"), self.path)
        records = {canonicalize_name(path.parent.name.partition("-")[0]): path for path in site.glob("*-info/RECORD")}
        for text in (*target.framework.requires, *self.packages):
            # An adapter may also require a wheel by its path, which names no package.
            with contextlib.suppress(InvalidRequirement):
                wanted = Requirement(text)
                if not (wanted.marker or canonicalize_name(wanted.name) in records):
                    return f"it lacks {wanted.name}"
        for record in records.values():
            for file, *_ in filter(None, csv.reader(record.read_text(errors="replace").splitlines())):
                if not (file.endswith(".pyc") or os.path.lexists(site / file)):
                    return f"it has lost {file}"
        return ""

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
        """Build it unless that was done before. True if it was built now."""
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
        framework = target.framework
        build = framework.gpu_build if target.needs_gpu_build else f"{framework.distribution}=={{version}}"
        build = build.replace("{version}", target.version)
        own = f"{sys.version_info.major}.{sys.version_info.minor}"
        failures: list[str] = []
        absent = []
        for python in (sys.executable, *(other for other in _PYTHONS if other != own)):
            self._clear()
            try:
                _uv(self.path.parent, "venv", "--quiet", "--no-project", "--python", python, self.path)
                return self._install(build, framework.requires)
            except Incomplete as failure:
                if failures and not self.python.exists():
                    absent.append(python)
                    continue
                failures.append(str(failure))
                # Another Python helps only where the release has no wheel for this one.
                if "Python" not in failures[-1]:
                    break
        self._clear()
        notes = [failures[-1] if "Python" not in failures[-1] else failures[0]]
        if absent and "Python" in failures[-1]:
            notes.append(f"another Python on the PATH would be tried, but there is no {' or '.join(absent)}")
        if "UV_CONSTRAINT" in for_uv(os.environ)[0] and "No solution found" in notes[0]:
            notes.append("pip's constraints apply; PIP_CONSTRAINT=/dev/null sets them aside")
        if target.needs_gpu_build:
            notes.append(devices.advice(target))
        raise Incomplete(f"{build} cannot be installed: {'; '.join(note.rstrip('.') for note in notes)}")

    def _install(self, build: str, requires: Sequence[str]) -> None:
        pip, python = functools.partial(_uv, self.path.parent, "pip"), ("--python", self.python)
        wanted = (build, *requires, "--only-binary", Requirement(build).name)
        pip("install", "--quiet", *python, *for_uv(os.environ)[1], *wanted)
        # Not `freeze`, which gives the URL of a package that came from one.
        packages = [f"{each['name']}=={each['version']}" for each in json.loads(pip("list", "--format=json", *python))]
        (self.path / RECORD).write_text(json.dumps({"schema": 1, "packages": packages}, indent=1))


def existing() -> list[Environment]:
    return [Environment(path) for path in sorted(folder().glob("*")) if path.is_dir()]
