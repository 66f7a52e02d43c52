"""A program's calls one after another, and then what a target is expected to give."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from opconform_worker.adapter import listed

from ... import dtypes
from ...cases.case import Case
from ...dtypes import Values
from ...errors import InputError
from ...expect.compute import reference
from ...ref.traced import Traced, pull_back
from ...ref.workspace import Workspace
from ...spec.spec import Spec
from ..framework_rules import GENERATING, RESHAPES, FrameworkRules
from ..program import Call, Draw, Invalid, ProgramInput, SpecProgram
from .estimate import Estimate, converted, limits_of, too_wide, total_error, traced
from .memory import Memory, Place
from .one_call import CallReference, allowed_dtypes
from .outline import outline_of

Specs = Mapping[str, Spec]
#: What a reference or a spec's expression raises for arguments that do not go together.
_UNFIT = (ValueError, IndexError, TypeError, ArithmeticError, AttributeError, KeyError)
_COTANGENTS = Draw(seed=0, low=-2, high=5, scale=2)


@dataclass(frozen=True)
class Meaning:
    """What a program's text leaves to the framework. Calls go by their positions."""

    rules: FrameworkRules = GENERATING
    not_in_place: frozenset[int] = frozenset()  # writes that only give their name a new tensor
    conventions: frozenset[tuple[int, str]] = frozenset()


class EvaluatedCall(NamedTuple):
    spec: Spec
    case: Case
    dtype: str  # that it computes in
    result: Estimate
    is_row_major: bool


@dataclass(frozen=True, eq=False)
class ExpectedGradients:
    """Of the sum of some outputs, each weighted by its cotangent."""

    cotangents: dict[str, ProgramInput]  # by output
    expected: dict[str, Estimate]  # by input


@contextlib.contextmanager
def _computing() -> Iterator[None]:
    try:
        with Workspace(np.float64).entered(), np.errstate(all="ignore"):
            yield
    except InputError:
        raise
    except _UNFIT as error:
        raise Invalid(f"{type(error).__name__}: {error}") from error


def spec_of(specs: Specs, call: Call) -> Spec:
    spec = specs[call.op]
    return spec.variants[call.variant] if call.variant else spec


@dataclass
class Evaluation:
    """A program as far as it has been added. Raises Invalid for a call that has no meaning."""

    specs: Specs
    meaning: Meaning = field(default_factory=Meaning)
    memory: Memory = field(default_factory=Memory)
    calls: list[EvaluatedCall] = field(default_factory=list)
    _inputs: dict[str, tuple[Place, Traced | None]] = field(default_factory=dict)

    @classmethod
    def of(cls, program: SpecProgram, specs: Specs, meaning: Meaning | None = None) -> "Evaluation":
        evaluation = cls(specs, meaning or Meaning())
        for each in program.inputs:
            evaluation.add_input(each)
        for call in program.calls:
            evaluation.add_call(call)
        if not set(program.outputs) <= evaluation.memory.places.keys():
            raise Invalid("an output is never computed")
        return evaluation

    def copy(self) -> "Evaluation":
        return replace(self, memory=self.memory.copy(), calls=list(self.calls), _inputs=dict(self._inputs))

    def __getitem__(self, name: str) -> Estimate:
        with _computing():
            return self.memory.read(name)

    def input_afterwards(self, name: str) -> Estimate:
        """The tensor that was passed, even if its name now stands for another."""
        with _computing():
            return self.memory.at(self._inputs[name][0])

    def add_input(self, given: ProgramInput) -> None:
        with _computing():
            estimate = Estimate.exactly(given.values())
            node = Traced(estimate.value) if estimate.is_float else None
            self.memory.allocate(given.name, replace(estimate, node=node), not given.layout, given.layout != "expanded")
        self._inputs[given.name] = self.memory.places[given.name], node

    def add_call(self, call: Call) -> None:
        position, read = len(self.calls), self.memory.read
        with _computing():
            spec = spec_of(self.specs, call)
            operands = {arg: read(n) if isinstance(n, str) else list(map(read, n)) for arg, n in call.tensors.items()}
            case = outline_of(spec, call, operands)
            convention = dict(self.meaning.conventions).get(position, "")
            one = CallReference(spec, case, operands, call.output, convention)
            # Under a convention of another dtype, the program's text casts the result.
            result = converted(one.estimate(), allowed_dtypes(spec, case, call.output)[0])
            if call.writes and call.op != "astype":
                self._write(call, spec, result, position)
            else:
                self._keep(call, spec, case, result)
        self.calls.append(EvaluatedCall(spec, case, one.dtype, result, self.memory.places[call.result].is_row_major))

    def _write(self, call: Call, spec: Spec, result: Estimate, position: int) -> None:
        before = self.memory.read(call.result)
        if (before.shape, before.dtype) != (result.shape, result.dtype):
            raise Invalid(f"the result does not fit into {call.result}")
        if position in self.meaning.not_in_place:
            self.memory.allocate(call.result, result, False)
            return
        for name in call.operands[1:]:
            self.memory.check_apart(call.result, name, spec.kind.elementwise)
        self.memory.write(call.result, result)

    def _keep(self, call: Call, spec: Spec, case: Case, result: Estimate) -> None:
        """A cast in place gives its tensor new memory, and so leaves that of its base as it is."""
        memory, rules, first = self.memory, self.meaning.rules, next(iter(call.operands), "")
        if call.writes and first in self._inputs:
            raise Invalid("an input keeps its dtype")
        if spec.op in rules.views and (spec.op not in RESHAPES or memory.places[first].is_row_major):
            args = {**case.args, next(iter(call.tensors)): memory.positions(first)}
            memory.add_view(call.result, first, np.asarray(listed(reference(spec)[0](**args))[call.output]))
        elif first and rules.may_share_memory(spec) and memory.read(first).dtype == result.dtype:
            memory.allocate_or_share(call.result, result, first)
        else:
            keeps_order = spec.kind.elementwise or spec.op == "clone" or not first
            memory.allocate(
                call.result, result, keeps_order and all(memory.places[n].is_row_major for n in call.operands)
            )
        if spec.op in rules.read_only_views:
            memory.places[call.result] = replace(memory.places[call.result], is_writable=False)

    def is_written(self, name: str) -> bool:
        """Whether a call may have changed this input."""
        return self._inputs[name][0].family in self.memory.written

    def gradients(self, program: SpecProgram, like: ExpectedGradients | None = None) -> ExpectedGradients | None:
        """By the inputs for which the reference can say that it is not zero, or by those of `like`. None for none."""
        constants = {
            name
            for call, evaluated in zip(program.calls, self.calls, strict=True)
            for arg, name in call.tensors.items()
            if not evaluated.spec.args[arg].grad
        }
        # The leaf of a gradient may not be written.
        free = [name for name in self._inputs if name not in constants and not self.is_written(name)]
        leaves = {
            name: node for name in (like.expected if like else free) if (node := self._inputs[name][1]) is not None
        }
        outputs = {name: self[name] for name in program.outputs}
        cotangents = {
            name: ProgramInput(name=name, dtype=each.dtype, shape=each.shape, source=_COTANGENTS)
            for name, each in outputs.items()
            if each.node is not None
        }
        with _computing():
            weights = [traced(_weights(c, outputs[name]), np.zeros(()), c.dtype, []) for name, c in cotangents.items()]
            found = pull_back([outputs[name].node for name in cotangents], weights, list(leaves.values()))
        expected = {
            name: _gradient(self.input_afterwards(name).dtype, g) for name, g in zip(leaves, found, strict=True)
        }
        expected = {name: each for name, each in expected.items() if like or each.value[~each.undecided].any()}
        return ExpectedGradients(cotangents, expected) if expected else None


def _weights(cotangent: ProgramInput, output: Estimate) -> Values:
    return np.where(output.undecided, np.nan, dtypes.widen(cotangent.values(), np.float64))


@np.errstate(all="ignore")
def _gradient(dtype: str, node: Any) -> Estimate:
    # Even where the reference only moves a cotangent, a kernel may compute it.
    error = total_error(node, dtype) + limits_of(dtype).underflow
    undecided = ~np.isfinite(node.value) | too_wide(node.value, error)
    return Estimate(dtype, node.value, np.where(undecided, 0, error), np.asarray(undecided))
