"""What is swept: a unary operator in one dtype, with its parameters held fixed."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import dtypes, option_values
from ..cases.building import domain_of
from ..cases.case import Case
from ..cases.draws import Source
from ..cases.literals import literal_case
from ..cases.settings import settings
from ..dtypes import Values
from ..errors import InputError, unknown
from ..expect.compute import expect
from ..spec.reading import read_text
from ..spec.spec import Spec
from ..spec.strategies import ORDINARY
from ..spec.suite import Catalogue

SWEPT = (*dtypes.GROUPS["floats"], *dtypes.COMPLEX)


@dataclass(frozen=True, eq=False)
class SweptOperator:
    spec: Spec
    dtype: str
    params: Mapping[str, Any]

    def case(self, x: Values) -> Case:
        """The case that `opconform try` makes of these values."""
        name = self.spec.tensors[0]
        readable = x.astype(np.float32) if self.dtype == "bfloat16" else x
        case = literal_case(self.spec, self.dtype, {**self.params, name: readable}, 0, "sweep")
        return dataclasses.replace(case, args={**case.args, name: x})

    def source(self, rng: np.random.Generator) -> Source:
        name = self.spec.tensors[0]
        scope = self.case(dtypes.cast([1], self.dtype)).scope
        return Source(rng, self.dtype, domain_of(self.spec, name, self.dtype, scope), self.spec.args[name].range, True)

    def plainest(self) -> Case:
        return self.case(self.source(np.random.default_rng(0)).draw(ORDINARY, (3,)))


def _obstacle(spec: Spec) -> str:
    """Why the operator cannot be swept; empty if it can."""
    if not spec.kind.elementwise:
        return f"its kind is {spec.model.kind}"
    if len(spec.tensors) != 1:
        return f"it takes {len(spec.tensors)} tensors"
    arg = spec.args[spec.tensors[0]]
    if arg.count or not arg.follows:
        return f"{spec.tensors[0]} is not one tensor of the swept dtype"
    if spec.model.judge:
        return "its answer is not unique"
    return "" if set(spec.dtypes) & set(SWEPT) else "it has no floating-point dtype"


def _unary(catalogue: Catalogue, words: Sequence[str]) -> list[Spec]:
    chosen = {}
    for word in words:
        named = catalogue.select([word])
        unary = [spec for spec in named if not _obstacle(spec)]
        if not unary:
            cause = f"{named[0].op} cannot be swept: {_obstacle(named[0])}"
            cause = cause if len(named) == 1 else f'none of the {len(named)} operators of "{word}" can be swept'
            raise InputError(f"{cause}; sweep takes elementwise operators of one tensor, and run takes any")
        chosen.update({spec.op: spec for spec in unary})
    return [chosen[op] for op in sorted(chosen)]


def _subject(spec: Spec, dtype: str, given: Mapping[str, Any]) -> SweptOperator:
    central = settings(spec, (dtype,), 0)[0]
    own = {name: value for name, value in given.items() if name in spec.params}
    usual = {name: value for name, value in central.params.items() if name not in central.omitted}
    subject = SweptOperator(spec, dtype, {**usual, **own})
    if not own:
        return subject
    refusal = f"{spec.op} cannot take {' '.join(f'{name}={value}' for name, value in own.items())}"
    if any(entry and all(subject.params.get(k) == v for k, v in entry.items()) for entry in spec.model.invalid):
        raise InputError(f"{refusal}: its spec lists that as invalid")
    try:
        case = subject.plainest()
    except (ValueError, TypeError) as error:
        raise InputError(f"{refusal}: {error}") from None
    if (expectation := expect(spec, case, ["output"])).problem and not expectation.lacks_precision:
        raise InputError(f"{refusal}: {expectation.problem}")
    return subject


def subjects(catalogue: Catalogue, words: Sequence[str], chosen: Sequence[str]) -> list[SweptOperator]:
    """Each word selects operators as `--op` does, or is NAME=VALUE for those that have such a parameter."""
    given: dict[str, Any] = {}
    ops: list[str] = []
    for word in words:
        if not (named := re.fullmatch(r"([A-Za-z]\w*)=(.*)", word, re.DOTALL)):
            ops += option_values.words([word])
        elif named[1] in given:
            raise InputError(f'"{named[1]}" is given twice')
        else:
            given[named[1]] = read_text(named[1], named[2]).data
    if not ops:
        raise InputError("name an operator, a family or a glob, as in: opconform sweep polygamma n=2")
    specs = _unary(catalogue, ops)
    known = {name for spec in specs for name in spec.params}
    if others := [name for name in given if name not in known]:
        raise InputError(unknown("parameter", others[0], known) + ("" if known else ": no operator chosen has any"))
    found = [
        _subject(spec, dtype, given)
        for spec in specs
        for dtype in SWEPT
        if dtype in spec.dtypes and dtype in (chosen or SWEPT)
    ]
    if not found:
        possible = [dtype for dtype in SWEPT if any(dtype in spec.dtypes for spec in specs)]
        raise InputError(f"--dtype matches nothing: these operators can be swept in {', '.join(possible)}")
    return found
