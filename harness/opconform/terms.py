"""The closed lists that every stage shares. docs/glossary.md defines the words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

SCHEMA = 1
CHECKS = ("output", "grad", "grad2", "jvp", "distribution", "raises")
DERIVATIVES = ("grad", "grad2", "jvp")
PROFILES = ("smoke", "standard", "deep")
#: What the results of generated programs have in place of an operator and a form.
PROGRAM = "program"


@dataclass(frozen=True)
class Mode:
    """A way of running a call. The defaults hold for a mode that only an adapter declares."""

    build_seconds: float = 20  # CPU seconds that a graph may take to build, beside the timeout
    shrink_tries: int = 40  # for `repro`; each builds a graph
    only_in_deep: bool = False  # other profiles run it only when it is named
    takes_views: bool = False


MODES = {
    "eager": Mode(build_seconds=0, shrink_tries=150, takes_views=True),
    "graph": Mode(),
    "prim": Mode(shrink_tries=60),
    "compile": Mode(build_seconds=180, shrink_tries=8, only_in_deep=True, takes_views=True),
}


def mode_named(name: str) -> Mode:
    return MODES.get(name) or Mode()


def in_mode_order(names: Iterable[str]) -> list[str]:
    """Each once: those of the table in its order, then the adapters' own."""
    present = set(names)
    return [*(name for name in MODES if name in present), *sorted(present - MODES.keys())]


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
#: An error that grows by more than this factor is clearly worse.
WORSE = 4


class Severity(StrEnum):
    """How much a failure matters, from the most to the least. store/severity.py has the rule."""

    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class Symptom(StrEnum):
    """What is wrong, as the last part of a finding's id."""

    NONE = ""
    VALUE = "value"
    PRECISION = "precision"
    NAN = "nan"
    OVERFLOW = "overflow"
    POLE = "pole"
    ZERO_SIGN = "zero-sign"
    TIES = "ties"
    DTYPE = "dtype"
    SHAPE = "shape"
    MUTATION = "mutation"
    ALIASING = "aliasing"
    DEVICE = "device"
    PROPERTY = "property"
    EXCEPTION = "exception"
    ACCEPTED = "accepted"
    LAW = "law"
    DEPENDENCE = "dependence"
    SEED = "seed"
    CONVENTION = "convention"
    CRASH = "crash"
    MEMORY = "memory"
    HANG = "hang"
    HARNESS = "harness"


#: The symptoms of a call that took its worker with it, and of any call that returned nothing.
FATAL = frozenset({Symptom.CRASH, Symptom.MEMORY, Symptom.HANG})
NO_ANSWER = FATAL | {Symptom.EXCEPTION}
#: After these, the checks that build on a call are skipped.
STOPS_OTHER_CALLS = NO_ANSWER | {Symptom.SHAPE, Symptom.DTYPE, Symptom.DEVICE}


class Reason(StrEnum):
    """Why a result has its verdict. Code decides by this; judge/messages.py has the sentence for each."""

    NONE = ""
    # Elements
    WRONG_ELEMENTS = "wrong-elements"
    OUT_OF_RANGE_ON_THE_WAY = "out-of-range-on-the-way"
    CONVENTIONAL_ELEMENTS = "conventional-elements"
    SOME_UNDECIDED = "some-undecided"
    ALL_UNDECIDED = "all-undecided"
    BUDGET_TOO_WIDE = "budget-too-wide"
    # Arrays
    BIASED = "biased"
    WIDE_SPREAD = "wide-spread"
    STRAY_ELEMENTS = "stray-elements"
    WRONG_NEIGHBOURS = "wrong-neighbours"
    MISMATCH = "mismatch"
    WRONG_COUNT = "wrong-count"
    OUTPUT_IS_NONE = "output-is-none"
    NO_DERIVATIVE = "no-derivative"
    GRADIENT_DROPPED = "gradient-dropped"
    GRADIENT_LOST = "gradient-lost"
    TIES_NOT_SHARED = "ties-not-shared"
    PROPERTY_BROKEN = "property-broken"
    # Draws
    LAW_FITS = "law-fits"
    WRONG_LAW = "wrong-law"
    SAME_DRAWS = "same-draws"
    DEPENDENT_DRAWS = "dependent-draws"
    SEED_IGNORED = "seed-ignored"
    # Side effects
    INPUT_OVERWRITTEN = "input-overwritten"
    NOT_WRITTEN = "not-written"
    OTHER_TENSOR_RETURNED = "other-tensor-returned"
    WRONG_DEVICE = "wrong-device"
    # Refusals
    RAISED = "raised"
    NO_SUCH_API = "no-such-api"
    REFUSED_WITH_NAN = "refused-with-nan"
    NOT_REFUSED = "not-refused"
    # No answer
    KILLED = "killed"
    EXITED = "exited"
    CONTEXT_BROKEN = "context-broken"
    DEVICE_FAULT = "device-fault"
    OUT_OF_MEMORY = "out-of-memory"
    TIMED_OUT = "timed-out"
    STALLED = "stalled"
    # Not run, or not judged
    NO_CALL = "no-call"
    NO_SUCH_MODE = "no-such-mode"
    LACKING = "lacking"
    MODE_NOT_USED = "mode-not-used"
    OUTSIDE_DOMAIN = "outside-domain"
    EARLIER_TIMEOUT = "earlier-timeout"
    EAGER_DID_NOT_RETURN = "eager-did-not-return"
    DEVICE_FULL = "device-full"
    NO_OUTPUT = "no-output"
    OTHER_OUTPUT = "other-output"
    REFERENCE_PROBLEM = "reference-problem"


#: The reasons of an array that is wrong as a whole, though no element is beyond its outer limit.
WHOLE_ARRAY = frozenset({Reason.BIASED, Reason.WIDE_SPREAD, Reason.STRAY_ELEMENTS, Reason.WRONG_NEIGHBOURS})
#: Why a result is skipped when another has one of the symptoms `STOPS_OTHER_CALLS`.
AFTER_A_FAULT = frozenset({Reason.NO_OUTPUT, Reason.EAGER_DID_NOT_RETURN, Reason.EARLIER_TIMEOUT, Reason.OTHER_OUTPUT})
