"""The closed lists of the contract."""

from enum import StrEnum

SCHEMA = 1
CHECKS = ("output", "grad", "grad2", "jvp", "distribution", "raises")
DERIVATIVES = ("grad", "grad2", "jvp")
MODES = ("eager", "graph", "prim", "compile")
PROFILES = ("smoke", "standard", "deep")


class Verdict(StrEnum):
    """From the mildest to the gravest."""

    PASS = "pass"
    SKIPPED = "skipped"
    UNSUPPORTED = "unsupported"
    DIFFERS = "differs"
    IMPRECISE = "imprecise"
    FAIL = "fail"
    TIMEOUT = "timeout"
    CRASH = "crash"
    ERROR = "error"

    @property
    def gravity(self) -> int:
        return _GRAVITY[self]


_GRAVITY = {verdict: rank for rank, verdict in enumerate(Verdict)}
GATING = frozenset({Verdict.FAIL, Verdict.CRASH, Verdict.TIMEOUT})
STRICT = GATING | {Verdict.IMPRECISE, Verdict.DIFFERS}
JUDGED = STRICT | {Verdict.PASS}
#: The order of the columns in a table of verdicts.
SHOWN_VERDICTS = ("pass", "imprecise", "differs", "fail", "crash", "timeout", "unsupported", "skipped", "error")
#: Ends the message of a crash that may land on another case next time.
NEEDS_HISTORY = "it needs the calls before it"
#: Ends the message of a result that a device did not give twice.
VARIES = "a repeat gave other bits"
#: An error that grows by more than this factor is clearly worse.
WORSE = 4

#: Each symptom, and how a finding words it.
SYMPTOMS = {
    "value": "values are wrong",
    "precision": "values are less accurate than the budget allows",
    "nan": "a NaN appears or is lost",
    "overflow": "an infinity appears or is lost",
    "pole": "the value at a pole is not the expected one",
    "zero-sign": "a zero has the wrong sign",
    "ties": "the gradients of tied inputs do not sum to the cotangent",
    "dtype": "the result has the wrong dtype",
    "shape": "the result has the wrong shape",
    "mutation": "an input is overwritten",
    "aliasing": "the result is not written where it should be",
    "device": "the result lies on another device",
    "property": "a defining property does not hold",
    "exception": "valid input raises an exception",
    "accepted": "invalid input is accepted",
    "law": "the draws do not follow the law",
    "dependence": "the draws are not independent",
    "seed": "a seed does not repeat the draws",
    "convention": "another convention is followed",
    "crash": "the process dies",
    "memory": "the process runs out of memory",
    "hang": "the call does not return",
    "harness": "opconform or the spec is at fault",
}
