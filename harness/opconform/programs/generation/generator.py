"""Which steps a program is made of."""

import functools
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ... import dtypes
from ...cases.case import stable_hash
from ..edits import pruned
from ..program import Invalid, SpecProgram
from ..reference.evaluation import Specs
from . import along_axes, elementwise, from_specs, moving, patterns, writing
from .builder import DTYPES, Builder


@dataclass(frozen=True)
class Move:
    """One sort of step. It takes the builder, one of the operators and a tensor, and gives the tensor to go on with."""

    weight: int
    step: Callable[[Builder, str, str], str]
    operators: Sequence[str] = ()  # none stands for the catalogue's usual ones


_MOVES = (
    Move(9, elementwise.unary, elementwise.FUNCTIONS),
    Move(11, elementwise.unary, elementwise.EXACT_FUNCTIONS),
    Move(17, elementwise.binary, elementwise.ARITHMETIC),
    Move(3, elementwise.comparison, elementwise.COMPARISONS),
    Move(5, elementwise.choice, ("where", "where", "masked_fill", "clip", "clip", "lerp", "addcmul")),
    Move(7, elementwise.cast, ("astype",)),
    Move(4, elementwise.with_constant, elementwise.CONSTANTS),
    Move(17, along_axes.reduction, along_axes.REDUCTIONS),
    Move(7, along_axes.scan, along_axes.SCANS),
    Move(2, along_axes.normalisation, along_axes.NORMALISATIONS),
    Move(1, along_axes.sort, along_axes.SORTS),
    Move(4, along_axes.product, along_axes.PRODUCTS),
    Move(12, moving.view, moving.VIEWS),
    Move(5, moving.copy, moving.COPIES),
    Move(5, moving.join, moving.JOINS),
    Move(2, moving.gather, moving.GATHERS),
    Move(4, moving.scatter, moving.SCATTERS),
    Move(2, patterns.pooling, patterns.POOLS),
    Move(11, writing.write, writing.WRITES),
    Move(8, from_specs.any_operator),
)
#: What the first input gives way to, if anything.
_STARTS = (
    Move(82, lambda b, op, x: x, ("positive",)),
    Move(3, elementwise.constant, elementwise.CONSTANTS),
    Move(15, from_specs.any_operator),
)
#: Each with the percentage of the programs of floats, and of the other programs, that begin with it.
_PATTERNS = {
    patterns.attention: (4, 0),
    patterns.normalisation: (4, 0),
    patterns.softmax: (3, 0),
    patterns.convolution: (4, 0),
    patterns.dense_layer: (5, 3),
    patterns.split_and_join: (2, 2),
    patterns.folded_constant: (4, 10),
    patterns.integer_chain: (0, 20),
}
_LARGE_SHARE, _SPECIAL_SHARE, _GRADIENT_SHARE = 0.06, 0.07, 0.3
_CALLS = (2, 2, 3, 3, 3, 4, 4, 5)
_TRIES = 40


class Generator:
    def __init__(self, specs: Specs) -> None:
        self.specs = specs

    @functools.cached_property
    def _catalogue(self) -> list[str]:
        return list(self.specs)

    def _try(self, b: Builder, move: Move, x: str, must_use_x: bool = True) -> str | None:
        """Several operators get a try, so that a dtype which few of them take does not make the whole move rare."""

        def step(op: str) -> str:
            count, result = len(b.calls), move.step(b, op, x)
            if must_use_x and all(x not in call.operands and not call.writes for call in b.calls[count:]):
                raise Invalid("it would be a program of its own")
            return result

        for _ in range(3):
            op = b.rng.choice(move.operators or self._catalogue)
            is_wanted = move.operators or from_specs.is_usual(self.specs[op])
            if is_wanted and (result := b.attempt(functools.partial(step, op))):
                return result
        return None

    def _step_of(self, b: Builder, op: str, x: str) -> str | None:
        steps = [move.step for move in _MOVES if op in move.operators]
        for step in (*steps[:1], *b.rng.sample(steps, len(steps)), from_specs.any_operator):
            if result := self._try(b, Move(1, step, [op]), x, must_use_x=False):
                return result
        return None

    def _pattern(self, b: Builder, dtype: str, op: str) -> str | None:
        shares = [each[0 if dtypes.inexact(dtype) else 1] for each in _PATTERNS.values()]
        if not b.chance(sum(shares) / 100):
            return None
        (pattern,) = b.rng.choices(list(_PATTERNS), shares)
        for _ in range(5):
            result = b.attempt(functools.partial(pattern, b, dtype))
            if result and (not op or any(call.op == op for call in b.calls)):
                return result
            b.forget()
        return None

    def _start(self, b: Builder, dtype: str) -> str:
        has_special = dtypes.inexact(dtype) and b.chance(_SPECIAL_SHARE)
        special = b.pick(math.nan, math.nan, math.inf, -math.inf) if has_special else None
        x = b.input(b.large_shape() if b.chance(_LARGE_SHARE) else b.any_shape(), dtype, special=special)
        (move,) = b.rng.choices(_STARTS, [move.weight for move in _STARTS])
        return self._try(b, move, x, must_use_x=False) or x

    def _attempt(self, rng: random.Random, dtype: str, op: str) -> SpecProgram | None:
        b = Builder(self.specs, rng)
        if x := self._pattern(b, dtype, op):
            count = len(b.calls) + b.pick(0, 0, 1)
        else:
            x, count = self._start(b, dtype), b.pick(*_CALLS)
        place = rng.randrange(count)
        for _ in range(_TRIES):
            is_due = op and len(b.calls) >= place and all(call.op != op for call in b.calls)
            if len(b.calls) >= count and not is_due:
                break
            # A result that two calls use must be kept, or computed twice. A single number leaves little to do.
            if b.calls and b.chance(0.5 if b[x].value.size == 1 else 0.08):
                x = b.pick(*b.pick(*b.calls).operands or [x])
            (move,) = rng.choices(_MOVES, [move.weight for move in _MOVES])
            x = (self._step_of(b, op, x) if is_due else self._try(b, move, x)) or x
        used = {name for call in b.calls for name in call.operands[call.writes :]}
        results = dict.fromkeys(call.result for call in b.calls if call.result.startswith("v"))
        outputs = [name for name in results if name not in used or name == x or b.chance(0.08)] or [x]
        if all(b[name].undecided.all() for name in outputs):
            return None
        whole = SpecProgram(inputs=tuple(b.inputs), calls=tuple(b.calls), outputs=tuple(outputs))
        program = pruned(whole.but(differentiated=b.chance(_GRADIENT_SHARE)))
        return program if len(program.calls) > 1 and (not op or op in program.operators) else None

    def generate(self, seed: int, number: int, dtype: str, op: str = "") -> SpecProgram | None:
        """It begins in the dtype, and calls `op` if that is given. None if no such program was found."""
        rng = random.Random(stable_hash("program", seed, number, dtype, op))
        return next(filter(None, (self._attempt(rng, dtype, op) for _ in range(_TRIES // 4))), None)


def dtype_of(seed: int, number: int, among: Sequence[str]) -> str:
    return random.Random(stable_hash("dtype", seed, number)).choices(among, [DTYPES[name] for name in among])[0]
