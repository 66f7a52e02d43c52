"""Cases and expected values on disk, keyed by everything that they depend on."""

import hashlib
from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from opconform_worker import Array

from .. import dtypes
from ..cases import profiles
from ..cases.case import Case
from ..spec.expressions import DType
from ..spec.library import source_digest
from ..spec.spec import Spec
from . import disk_cache
from .compute import expect, probe
from .expectation import Expectation, Expected

#: The types that JSON would lose, each with the way from its parts.
_TAGGED: dict[str, Any] = {
    "tuple": tuple,
    "frozenset": frozenset,
    "complex": lambda parts: complex(*parts),
    "DType": lambda letters: DType("".join(letters)),
}


@cache
def machinery(*packages: str) -> str:
    """A digest of the code that computes expected values, and of these packages of the host."""
    host = Path(__file__).parents[1]
    libraries = [version(name) for name in ("numpy", "scipy", "python-flint", "ml_dtypes")]
    source = source_digest(*(host / package for package in ("ref", "expect", *packages)))
    facts = [*libraries, source, (host / "dtypes.py").read_bytes(), np.finfo(np.longdouble).nmant]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _meaning(spec: Spec) -> list[object]:
    said = {key: value for key, value in spec.document.data.items() if key not in ("calls", "conventions", "summary")}
    return [spec.library.digest, said]


def _packed(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return dtypes.to_wire(value)
    if isinstance(value, dict):
        return {"dict": [[key, _packed(item)] for key, item in value.items()]}
    if isinstance(value, list):
        return list(map(_packed, value))
    if (tag := type(value).__name__) in _TAGGED:
        return {tag: [value.real, value.imag] if tag == "complex" else list(map(_packed, value))}
    return value


def _unpacked(value: Any) -> Any:
    if isinstance(value, Array):
        values = dtypes.from_wire(value)
        # One value that fills a whole shape takes no room.
        return values if values.size > 1 and not any(values.strides) else np.array(values)
    if isinstance(value, list):
        return list(map(_unpacked, value))
    if not isinstance(value, dict):
        return value
    ((tag, parts),) = value.items()
    if tag == "dict":
        return {key: _unpacked(item) for key, item in parts}
    return _TAGGED[tag](_unpacked(parts))


def packed_case(case: Case) -> list[Any]:
    return [_packed(getattr(case, field.name)) for field in fields(case)]


def unpacked_case(parts: list[Any]) -> Case:
    return Case(*_unpacked(parts))


def cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int) -> list[Case]:
    key = ["cases", machinery("cases", "spec"), _meaning(spec), mix, profile, seed]
    if (stored := disk_cache.read(key)) is None:
        made = profiles.cases(spec, mix, profile, seed, probe(spec))
        disk_cache.write(key, [[case.digest, packed_case(case)] for case in made])
        return made
    found = [unpacked_case(parts) for _, parts in stored]
    for case, (digest, _) in zip(found, stored, strict=True):
        vars(case)["digest"] = digest
    return found


def _plain(expectation: Expectation) -> dict[str, Any]:
    checks = {
        check: [{key: value for key, value in vars(expected).items() if value is not None} for expected in each]
        for check, each in expectation.checks.items()
    }
    return {**vars(expectation), "checks": checks}


def _revived(plain: dict[str, Any]) -> Expectation:
    checks = {check: [Expected(**expected) for expected in each] for check, each in plain["checks"].items()}
    return Expectation(**{**plain, "checks": checks, "wrt": [tuple(place) for place in plain["wrt"]]})


def expectations(spec: Spec, cases: Sequence[Case], checks: Sequence[str]) -> list[Expectation]:
    if spec.model.kind == "sampler":
        return [expect(spec, case, checks) for case in cases]
    wanted = [
        (c.id, c.seed, c.digest, c.validity, [check for check in c.derivatives if check in checks]) for c in cases
    ]
    key = [machinery(), _meaning(spec), wanted]
    if (stored := disk_cache.read(key)) is not None:
        return list(map(_revived, stored))
    found = [expect(spec, case, checks) for case in cases]
    if not any(expectation.problem for expectation in found):
        disk_cache.write(key, list(map(_plain, found)))
    return found
