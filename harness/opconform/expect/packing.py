"""Cases and expectations as entries of the cache.

A record is stored as its arrays, in order, and a template that holds the rest. Most records share their template with
others, so reading one costs little more than copying a dict.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from enum import EnumType
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from ..cases import case as case_module
from ..cases.case import Case
from ..dtypes import Values
from ..spec.expressions import DType
from .disk_cache import CacheEntry
from .expectation import Expectation, Expected

T = TypeVar("T")


def _zip_halves(parts: list[Any]) -> dict[Any, Any]:
    half = len(parts) // 2
    return dict(zip(parts[:half], parts[half:], strict=True))


def _member(kind: Any, parts: list[Any]) -> Any:
    return kind(*parts)


#: The types that JSON would lose, each with the way to its parts and the way back.
_TAGGED: dict[str, tuple[Callable[[Any], Iterable[Any]], Callable[[list[Any]], Any]]] = {
    "list": (list, list),
    "tuple": (list, tuple),
    "frozenset": (sorted, frozenset),
    "dict": (lambda mapping: [*mapping, *mapping.values()], _zip_halves),
    "complex": (lambda number: [number.real, number.imag], lambda parts: complex(*parts)),
    "DType": (lambda name: [str(name)], lambda parts: DType(*parts)),
}
_TAGGED |= {
    name: (lambda member: [member.value], partial(_member, kind))
    for name, kind in vars(case_module).items()
    if isinstance(kind, EnumType)
}


class NotPlainData(Exception):
    """A record holds a value of a type that the cache does not store."""


def _to_json(value: Any) -> Any:
    if value is None or type(value) in (bool, int, float, str):
        return value
    if (tag := type(value).__name__) not in _TAGGED:
        raise NotPlainData(tag)
    return [tag, *map(_to_json, _TAGGED[tag][0](value))]


def _from_json(tagged: list[Any]) -> Any:
    parts = [_from_json(part) if type(part) is list else part for part in tagged[1:]]
    return _TAGGED[tagged[0]][1](parts)


def _share(templates: Sequence[Any]) -> tuple[list[Any], list[int]]:
    """The distinct templates as JSON, and which of them each one is. `repr` tells 0 from 0.0, -0.0 and False."""
    texts = [repr(template) for template in templates]
    distinct = dict(zip(texts, templates, strict=True))
    numbers = {text: number for number, text in enumerate(distinct)}
    return [_to_json(template) for template in distinct.values()], [numbers[text] for text in texts]


def _state(record: Any, *left_out: str) -> dict[str, Any]:
    """The fields of a dataclass, but for those at a default, which the class itself supplies."""
    kept = [field for field in fields(record) if field.name not in left_out]
    return {field.name: value for field in kept if (value := getattr(record, field.name)) is not field.default}


def _restore(kind: type[T], state: dict[str, Any]) -> T:
    """The `__init__` of a frozen dataclass takes five times as long."""
    record = object.__new__(kind)
    vars(record).update(state)
    return record


def pack_cases(cases: Sequence[Case]) -> CacheEntry:
    templates = []
    for case in cases:
        tensors = {name: len(case.args[name]) if type(case.args[name]) is list else None for name, _ in case.arrays()}
        args = {**case.args, **dict.fromkeys(tensors)}
        templates.append([_state(case, "id", "strategy", "args"), args, tensors])
    shared, numbers = _share(templates)
    rows = [[case.id, case.strategy, case.digest, number] for case, number in zip(cases, numbers, strict=True)]
    return CacheEntry([shared, rows], [array for case in cases for _, array in case.arrays()])


def unpack_cases(entry: CacheEntry) -> list[Case]:
    shared, rows = entry.records
    templates, arrays = [_from_json(template) for template in shared], iter(entry.arrays)
    cases = []
    for case_id, strategy, digest, number in rows:
        state, args, tensors = templates[number]
        args = args.copy()
        for name, length in tensors.items():
            args[name] = next(arrays) if length is None else list(islice(arrays, length))
        cases.append(_restore(Case, {**state, "id": case_id, "strategy": strategy, "args": args, "digest": digest}))
    return cases


def _arrays_of(expected: Expected) -> Mapping[str, Values]:
    return {name: value for name, value in vars(expected).items() if isinstance(value, np.ndarray)}


def pack_expectations(expectations: Sequence[Expectation]) -> CacheEntry:
    templates, arrays = [], list[Values]()
    for expectation in expectations:
        checks: dict[str, list[Any]] = {check: [] for check in expectation.checks}
        for check, outputs in expectation.checks.items():
            for expected in outputs:
                own = _arrays_of(expected)
                checks[check].append([_state(expected, *own), list(own)])
                arrays += own.values()
        arrays += [*expectation.cotangents, *expectation.tangents]
        state = _state(expectation, "checks", "cotangents", "tangents")
        templates.append([state, checks, len(expectation.cotangents), len(expectation.tangents)])
    return CacheEntry(_share(templates), arrays)


def unpack_expectations(entry: CacheEntry) -> list[Expectation]:
    shared, numbers = entry.records
    templates, arrays = [_from_json(template) for template in shared], iter(entry.arrays)

    def expected(state: dict[str, Any], array_names: list[str]) -> Expected:
        state = state.copy()
        for name in array_names:
            state[name] = next(arrays)
        return _restore(Expected, state)

    expectations = []
    for number in numbers:
        state, checks, cotangents, tangents = templates[number]
        state = {**state, "checks": {}}
        for check, outputs in checks.items():
            state["checks"][check] = [expected(*output) for output in outputs]
        state["cotangents"] = list(islice(arrays, cotangents))
        state["tangents"] = list(islice(arrays, tangents))
        expectations.append(_restore(Expectation, state))
    return expectations
