"""A workload gives a test for each target, call and dtype."""

import itertools
from collections.abc import Iterator
from typing import Any

import pytest

from ..errors import Incomplete, InputError, harmless
from ..report.model_answer import CallVerdict, judged_call
from ..report.text import model_words
from ..report.text.as_test import as_test
from ..targets.target import Target
from ..workloads.replay.plan import PlannedCall
from .collecting import conclude
from .session import PluginState


class WorkloadCollector(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            state = PluginState.of(self.config)
            plan = state.workload_selection().workload
        except InputError as mistake:
            raise self.CollectError(harmless(str(mistake))) from None
        assert plan
        numbered = list(enumerate(plan.calls, 1))
        for target, (number, call) in itertools.product(state.targets, numbered):
            words = [target.label or target.text.partition("@")[0], call.dtype, str(number), *call.places[:1]]
            name = harmless(f"{call.op or call.text.partition('(')[0]}[{'-'.join(filter(None, words))}]")
            yield CallItem.from_parent(self, name=name, target=target, call=call)


class CallItem(pytest.Item):
    def __init__(self, *, target: Target, call: PlannedCall, **node: Any) -> None:
        super().__init__(**node)
        self.target, self.call = target, call

    def setup(self) -> None:
        """A target that does not start is an error, and no failure of the call."""
        call = self.call
        if not call.parts:
            raise pytest.skip.Exception(
                harmless(model_words.why_not_judged(judged_call(call, ()))), _use_item_location=True
            )
        try:
            cases = tuple(part.case for part in call.parts)
            self.results, self.assessment = PluginState.of(self.config).replayed(self.target, cases)
        except (InputError, Incomplete) as problem:
            raise pytest.fail.Exception(harmless(str(problem)), pytrace=False) from None

    def runtest(self) -> None:
        found = as_test(self.results, self.assessment, PluginState.of(self.config).strict)
        conclude(found, f"{model_words.layer(self.call)}: {self.call.text}\n")
        judged = judged_call(self.call, self.results)
        if judged.verdict in (CallVerdict.MISSING, CallVerdict.NOT_JUDGED):
            why = f"{judged.verdict}: {model_words.problem(judged)}"
            raise pytest.skip.Exception(harmless(why), _use_item_location=True)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
