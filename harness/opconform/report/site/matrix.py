"""What the matrix's filters work on, in the browser."""

import re

from ...spec import spellings
from ...spec.description import OperatorInfo
from ...terms import GATING, JUDGED
from .model import Column, Site, ordered
from .standings import GRAVEST_FIRST, MARKS

#: In a call's text, a function or a method that is called: its first name, and the rest of its path.
_CALLED = re.compile(r"(?<![\w.])([A-Za-z]\w*)((?:\.\w+)+)\(")


class Matrix:
    """Each cell carries its tallies as a list of numbers: an index into `kinds`, its results, the next index, ..."""

    def __init__(self, site: Site) -> None:
        kinds = {tally[:4] for column in site.columns for tallies in column.tallies.values() for tally in tallies}
        self.kinds = sorted(kinds)
        self._index = {kind: number for number, kind in enumerate(self.kinds)}
        self.verdicts = [verdict for verdict in MARKS if any(kind[3] == verdict for kind in kinds)]
        self.choices = {
            what: ordered(what, (kind[place] for kind in kinds))
            for place, what in enumerate(("dtype", "mode", "check"))
        }
        self.choices["device"] = sorted({column.info.device for column in site.columns})
        self.choices["family"] = list(site.families)
        self.columns = [{"key": c.key, "framework": c.info.framework, "device": c.info.device} for c in site.columns]
        self.gravities = {"gravest": GRAVEST_FIRST, "judged": sorted(JUDGED), "failing": sorted(GATING)}
        self.spellings = {"path": spellings.TO_PATH, "stem": spellings.TO_STEM}
        self.frameworks = list(dict.fromkeys(column.info.framework for column in site.columns))

    def cell(self, column: Column, op: str) -> str:
        return ",".join(f"{self._index[tally[:4]]},{tally.results}" for tally in column.tallies.get(op, ()))

    @staticmethod
    def apis(operator: OperatorInfo) -> str:
        """The names that the frameworks have for it, and its aliases. A run of any age has the texts of its calls."""
        called = (
            f"{framework}{'.Tensor' * (first != framework)}{rest}"
            for framework, forms in operator.calls.items()
            for form in forms
            for first, rest in _CALLED.findall(form.call or "")
        )
        return " ".join(dict.fromkeys([*called, *operator.aliases]))
