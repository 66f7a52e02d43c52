"""Cases and expected values on disk, keyed by everything that they depend on."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path

import flint
import numpy as np

from ..cases import profiles
from ..cases.building import Recipe, build
from ..cases.case import Case
from ..cases.settings import Setting
from ..spec.library import read_sources, source_digest
from ..spec.spec import Spec
from . import disk_cache
from .compute import expect, probe
from .expectation import Expectation

#: The expected values of a larger case would push those of hundreds of small ones out of the cache.
_LARGEST_KEPT = 1 << 16


def _host_facts() -> list[object]:
    host = Path(__file__).parents[1]
    sources = {host / "dtypes.py": (host / "dtypes.py").read_bytes()}
    for package in ("ref", "spec", "cases", "expect"):
        sources |= read_sources(host / package)
    versions = [np.__version__, flint.__version__, version("ml_dtypes"), version("scipy")]
    return [source_digest(sources, host), versions, np.finfo(np.longdouble).nmant]


# Taken on import, since a later edit of these files does not change the code that this process runs.
_HOST_FACTS = _host_facts()


@lru_cache(maxsize=64)
def _spec_digest(spec: Spec) -> str:
    """Of the code and of the parts of the spec that its cases and expected values follow from."""
    unused = ("calls", "conventions", "summary", "aliases")
    parts = {key: value for key, value in spec.document.data.items() if key not in unused}
    return hashlib.sha256(repr([_HOST_FACTS, spec.library.digest, spec.variant, parts]).encode()).hexdigest()


def cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int) -> list[Case]:
    key = ["cases", _spec_digest(spec), mix, profile, seed]
    return disk_cache.cached(key, lambda: profiles.cases(spec, mix, profile, seed, probe(spec)))


def reference_takes(setting: Setting) -> bool:
    case = build(setting.spec, Recipe(setting, setting.mix), 0, probe(setting.spec))
    return case is not None and not expect(setting.spec, case, ["output"]).problem


def staged_cases(spec: Spec, mix: tuple[str, ...], profile: str, seed: int) -> list[Case]:
    key = ["staged cases", _spec_digest(spec), mix, profile, seed]
    return disk_cache.cached(key, lambda: profiles.staged_cases(spec, mix, profile, seed, reference_takes))


def expectations(spec: Spec, cases: Sequence[Case], checks: Sequence[str], precise: bool = False) -> list[Expectation]:
    """With `precise`, none comes from the fast tier."""

    def compute(case: Case) -> Expectation:
        return expect(spec, case, checks, precise=precise)

    if spec.kind.sampler:
        # A law holds functions, which cannot be stored as data.
        return list(map(compute, cases))
    kept = [case for case in cases if precise or case.size <= _LARGEST_KEPT]
    described = "".join([f"{case.id} {case.seed} {case.digest} {case.validity} {case.derivatives}\n" for case in kept])
    derivatives = sorted({check for case in kept for check in case.derivatives if check in checks})
    key = ["expectations", _spec_digest(spec), described, derivatives, precise]
    found = disk_cache.cached(key, lambda: list(map(compute, kept)), _are_worth_keeping)
    stored = dict(zip(kept, found, strict=True))
    return [stored.get(case) or compute(case) for case in cases]


def _are_worth_keeping(found: Sequence[Expectation]) -> bool:
    return bool(found) and not any(expectation.problem for expectation in found)
