"""Expected values on disk, keyed by everything that they depend on.

An entry is written whole and renamed into place, so runs can share the folder. One that fails its checksum is
computed again.
"""

import contextlib
import hashlib
import io
import os
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from opconform_worker import wire

from .. import places
from ..cases.case import Case
from ..spec.library import source_digest
from ..spec.spec import Spec
from .compute import expect
from .expectation import Expectation, Expected

LIMIT_BYTES = 2 << 30


def folder() -> Path:
    return places.cache() / "expected"


@cache
def _machinery() -> str:
    host = Path(__file__).parents[1]
    libraries = [version(name) for name in ("numpy", "scipy", "python-flint", "ml_dtypes")]
    facts = [
        source_digest(host / "ref", host / "expect"),
        (host / "dtypes.py").read_bytes(),
        np.finfo(np.longdouble).nmant,
    ]
    return repr([*libraries, *facts])


def _path(spec: Spec, cases: Sequence[Case], checks: Sequence[str]) -> Path:
    meaning = {
        key: value for key, value in spec.document.data.items() if key not in ("calls", "conventions", "summary")
    }
    wanted = [
        (case.id, case.seed, case.digest, case.validity, [c for c in case.derivatives if c in checks]) for case in cases
    ]
    key = repr([_machinery(), spec.library.digest, meaning, wanted])
    return folder() / hashlib.sha256(key.encode()).hexdigest()


def _packed(expectation: Expectation) -> dict[str, Any]:
    def plain(expected: Expected) -> dict[str, Any]:
        return {key: value for key, value in vars(expected).items() if value is not None}

    return {
        **vars(expectation),
        "checks": {check: list(map(plain, each)) for check, each in expectation.checks.items()},
    }


def _unpacked(packed: dict[str, Any]) -> Expectation:
    checks = {check: [Expected(**plain) for plain in each] for check, each in packed["checks"].items()}
    return Expectation(**{**packed, "checks": checks, "wrt": [tuple(place) for place in packed["wrt"]]})


def _read(path: Path) -> list[Expectation] | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    if hashlib.sha256(path.name.encode() + content[32:]).digest() != content[:32]:
        return None
    with contextlib.suppress(OSError):
        path.touch()
    return [_unpacked(packed) for packed in wire.read(io.BytesIO(content[32:]))]


def _write(path: Path, expectations: Sequence[Expectation]) -> None:
    content = wire.encode([_packed(expectation) for expectation in expectations])
    # A full or read-only cache costs time only.
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            file.write(hashlib.sha256(path.name.encode() + content).digest() + content)
        os.replace(file.name, path)


def expectations(spec: Spec, cases: Sequence[Case], checks: Sequence[str]) -> list[Expectation]:
    if spec.model.kind == "sampler":
        return [expect(spec, case, checks) for case in cases]
    path = _path(spec, cases, checks)
    found = _read(path)
    if found is None:
        found = [expect(spec, case, checks) for case in cases]
        if not any(expectation.problem for expectation in found):
            _write(path, found)
    return found


def trim(limit: int = LIMIT_BYTES) -> None:
    """Drop the entries used longest ago, down to `limit` bytes."""
    with contextlib.suppress(OSError):
        entries = sorted(
            ((entry.stat(), entry.path) for entry in os.scandir(folder())), key=lambda pair: -pair[0].st_mtime
        )
        for status, path in entries:
            limit -= status.st_size
            if limit < 0:
                os.remove(path)
