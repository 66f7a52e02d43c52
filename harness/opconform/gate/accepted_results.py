"""The generated half of a baseline: every accepted result, as JSON that is compact and diffs well.

Under each target there is a block for each operator, dtype and seed:

    "exp/float32 seed 0": {
     "profile": "smoke",
     "pass function/output function/grad": "3xQ0a Tr-8k",
     "large/67 function/output function/graph/output": "fail value wrong=value:3 elements=67 largest=2.1e+04"
    }

A case with nothing to say beside its verdict goes by a hash of its id, on one line with all that fared alike.
"""

import base64
import hashlib
import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import ROUND_CEILING, Context
from functools import lru_cache
from typing import NamedTuple

from .. import dtypes
from ..errors import InputError
from ..judge.error_tally import ErrorTally, wrong_from_text
from ..store.results import StoredResult, operator_of
from ..terms import PROFILES, PROGRAM, Symptom, Verdict
from .worsening import ResultState

#: A target's blocks as the file has them.
Blocks = dict[str, dict[str, str]]
_COUNTS = ("elements", "near_budget", "near_outer", "too_wide")
_SIZES = ("largest", "excess_bits")
_TWO_DIGITS = Context(prec=2, rounding=ROUND_CEILING)


class Way(NamedTuple):
    """How a case is put to a target."""

    form: str
    mode: str
    check: str

    @classmethod
    def of(cls, result: StoredResult) -> "Way":
        return cls(result.form, result.mode, result.check)

    @classmethod
    def from_text(cls, text: str) -> "Way":
        form, *mode, check = text.split("/")
        return cls(form, "/".join(mode) or "eager", check)

    def as_text(self) -> str:
        return f"{self.form}/{self.check}" if self.mode == "eager" else "/".join(self)


class AcceptedFault(NamedTuple):
    """An accepted result that has a symptom."""

    finding: str
    case: str
    way: Way
    state: ResultState


def short_id(case: str) -> str:
    """Without the operator and the dtype."""
    return case.split("/", 2)[2]


@lru_cache(4096)
def case_hash(short: str) -> str:
    """30 bits, which tell the few hundred cases of a block apart."""
    return base64.urlsafe_b64encode(hashlib.sha256(short.encode()).digest())[:5].decode()


def _rounded_up(figure: float) -> str:
    return f"{min(float(_TWO_DIGITS.create_decimal(f'{figure:.6g}')), 1e308):g}"


def _state_text(state: ResultState) -> str:
    words, tally = [str(state.verdict), str(state.symptom)], state.tally
    if tally is None and state.symptom:
        words.append(f"ulps={_rounded_up(state.ulps)}")
    elif state.verdict is Verdict.UNSUPPORTED:
        words += [f"elements={state.elements}"] if state.elements else []
    elif state.verdict is Verdict.SKIPPED and state.was_graded:
        # How many they are changes with every last bit.
        words.append("too_wide=1")
    elif tally and (tally.wrong or tally.near_budget):
        words += [f"wrong={tally.wrong_as_text}"] if tally.wrong else []
        words += [f"{name}={count}" for name in _COUNTS[:3] if (count := getattr(tally, name))]
        words += [f"{name}={_rounded_up(size)}" for name in _SIZES if (size := getattr(tally, name))]
    return " ".join(filter(None, [*words, state.shrunk_to and f"shrunk_to={state.shrunk_to}"]))


def _amount(text: str) -> float:
    if not 0 <= (amount := float(text)) < math.inf:
        raise ValueError(f"{text} is not the size of an error")
    return amount


def _state(text: str) -> ResultState:
    verdict, *words = text.split()
    symptom = Symptom(words.pop(0) if words and "=" not in words[0] else "")
    figures = dict(word.split("=") for word in words)
    if "ulps" in figures:
        return ResultState(Verdict(verdict), symptom, None, _amount(figures["ulps"]))
    wrong, shrunk_to = wrong_from_text(figures.pop("wrong", "")), figures.pop("shrunk_to", "")
    numbers = {name: int(value) if name in _COUNTS else _amount(value) for name, value in figures.items()}
    return ResultState(Verdict(verdict), symptom, ErrorTally(wrong=wrong)._replace(**numbers), 0, shrunk_to)  # type: ignore[arg-type]


@dataclass
class Block:
    """The accepted results of one operator and dtype, under one seed."""

    op: str
    dtype: str
    seed: int
    profile: str = PROFILES[0]  # the deepest that was accepted
    states: dict[tuple[str, Way], ResultState] = field(default_factory=dict)  # by the case's hash
    short_ids: dict[str, str] = field(default_factory=dict)  # by hash, of the cases that the file names

    @property
    def name(self) -> str:
        return f"{self.op}/{self.dtype} seed {self.seed}"

    def get(self, result: StoredResult) -> ResultState | None:
        return self.states.get((case_hash(short_id(result.case)), Way.of(result)))

    def put(self, result: StoredResult, state: ResultState) -> None:
        short = short_id(result.case)
        self.states[case_hash(short), Way.of(result)] = state
        self.short_ids[case_hash(short)] = short

    def faults(self) -> Iterator[AcceptedFault]:
        for (hashed, way), state in self.states.items():
            if state.symptom:
                case = f"{self.op}/{self.dtype}/{self.short_ids[hashed]}"
                subject, _, dtype = (state.shrunk_to or f"{self.op}/{self.dtype}").partition("/")
                yield AcceptedFault(f"{subject}/{way.check}/{dtype}/{state.symptom}", case, way, state)

    def as_lines(self) -> dict[str, str]:
        ways: dict[tuple[str, str], list[str]] = defaultdict(list)
        for (hashed, way), state in self.states.items():
            ways[hashed, _state_text(state)].append(way.as_text())
        named, hashes = {}, defaultdict(list)
        for (hashed, text), each in ways.items():
            if " " in text:
                named[" ".join([self.short_ids[hashed], *sorted(each)])] = text
            else:
                hashes[" ".join([text, *sorted(each)])].append(hashed)
        plain = {key: " ".join(sorted(hashes[key])) for key in sorted(hashes)}
        return {"profile": self.profile, **plain, **dict(sorted(named.items()))}

    def add_line(self, key: str, value: str) -> None:
        first, *ways = key.split()
        if key == "profile":
            self.profile = PROFILES[PROFILES.index(value)]
            return
        if "/" in first:
            self.short_ids[case_hash(first)] = first
        state, hashes = (_state(value), [case_hash(first)]) if "/" in first else (_state(first), value.split())
        self.states.update(((hashed, way), state) for way in map(Way.from_text, ways) for hashed in hashes)


class TargetResults:
    """One target's blocks. Each is read when it is asked for."""

    def __init__(self, blocks: Blocks, source: str) -> None:
        self.blocks, self._source = dict(blocks), source
        self._names: dict[str, set[str]] = defaultdict(set)
        for name in blocks:
            self._names[name.partition(" ")[0]].add(name)

    def by_seed(self, op: str, dtype: str) -> dict[int, Block]:
        found = {}
        for name in sorted(self._names.get(f"{op}/{dtype}", ())):
            try:
                block = Block(op, dtype, int(name.rpartition(" ")[2]))
                for key, value in self.blocks[name].items():
                    block.add_line(key, value)
            except ValueError as error:
                advice = "restore the file, which only `opconform accept` should write"
                raise InputError(f'{self._source}: "{name}" is damaged: {error}; {advice}') from None
            found[block.seed] = block
        return found

    def blocks_with(self, finding: str) -> list[Block]:
        """Those that may have its results. A program's finding need not have the dtype that the program began in."""
        op, _, dtype, _ = finding.split("/")
        if operator_of(op) != PROGRAM:
            return list(self.by_seed(op, dtype).values())
        return [block for name in dtypes.NAMES for block in self.by_seed(PROGRAM, name).values()]

    def put(self, block: Block) -> None:
        self.blocks[block.name] = block.as_lines()
        self._names[f"{block.op}/{block.dtype}"].add(block.name)

    def remove(self, block: Block) -> None:
        del self.blocks[block.name]
        self._names[f"{block.op}/{block.dtype}"].remove(block.name)
