"""What the matrix's filters work on, in the browser."""

import re

from ...spec.description import OperatorInfo
from ...terms import GATING, JUDGED, Verdict
from .model import MARKS, Column, Site, ordered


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
        unjudged = (Verdict.UNSUPPORTED, Verdict.SKIPPED)
        gravest = sorted(Verdict, key=lambda verdict: (verdict in unjudged, -verdict.gravity))
        self.gravities = {"gravest": gravest, "judged": sorted(JUDGED), "failing": sorted(GATING)}
        self.frameworks = list(dict.fromkeys(column.info.framework for column in site.columns))

    def cell(self, column: Column, op: str) -> str:
        return ",".join(f"{self._index[tally[:4]]},{tally.results}" for tally in column.tallies.get(op, ()))

    @staticmethod
    def apis(operator: OperatorInfo) -> str:
        """A porter searches for the name that their framework uses."""
        calls = (each.call or "" for forms in operator.calls.values() for each in forms)
        return " ".join(dict.fromkeys(name[0] for call in calls if (name := re.match(r"[\w.]+(?=\()", call))))
