"""Which of a finding's results is its example. The run, the reports and `repro` all choose by this order."""

from ..spec.strategies import strategy_of
from .results import StoredResult
from .severity import worst_first


def persuasiveness(result: StoredResult) -> tuple[int, ...]:
    """The best first: the gravest that fails by itself, of the highest severity, on the most ordinary input."""
    return -result.verdict.gravity, result.needs_history, *worst_first(result)


def example_order(result: StoredResult) -> tuple[int, ...]:
    """A key for sorting. A result that the run has shrunk goes before its equals in gravity, since it has the script.

    A wrong answer under the usual options is harder to argue with than one that needs several at once.
    """
    return (
        -result.verdict.gravity,
        result.evidence.smallest is None,
        *persuasiveness(result),
        result.evidence.changed_options,
        result.form != "function",
        strategy_of(result.strategy).oddness,
        len(result.case),
    )
