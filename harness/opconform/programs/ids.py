"""The id of a generated program, which is enough to generate it again."""

import re
from typing import NamedTuple

from ..cases import ids
from ..spec.strategies import ORDINARY
from ..terms import PROGRAM

_ID = re.compile(rf"{PROGRAM}/(\w+)/{ORDINARY}/generated/seed=(-?\d{{1,30}})\+number=(\d{{1,9}})(?:\+op=(\w+))?")


class ProgramId(NamedTuple):
    seed: int
    number: int
    dtype: str  # the one that it begins in
    op: str = ""  # one that it must call

    @classmethod
    def parse(cls, text: str) -> "ProgramId | None":
        found = _ID.fullmatch(text)
        return cls(int(found[2]), int(found[3]), found[1], found[4] or "") if found else None

    def __str__(self) -> str:
        signature = f"generated/seed={self.seed}+number={self.number}" + f"+op={self.op}" * bool(self.op)
        return ids.case_id(PROGRAM, self.dtype, ORDINARY, signature)
