"""What one pytest process keeps: its settings, its started targets, and the latest results."""

import contextlib
import dataclasses
import functools
from pathlib import Path
from typing import Any

import pytest

from .. import option_values
from ..errors import Incomplete, InputError
from ..expect import disk_cache
from ..gate.assessing import assess
from ..gate.assessment import Assessment
from ..gate.baseline import Baseline, read
from ..gate.target_run import TargetRun
from ..grouping import group_by
from ..judge.tolerances import load_table
from ..run.operator import Work, run_operator, start_for
from ..run.replaying import replay_operator
from ..selection import Selection
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import StoredResult
from ..targets.launch import RunningTarget
from ..targets.target import Target, choose
from . import LISTS, VALUES

_KEY = pytest.StashKey["PluginState | InputError"]()


def _setting(config: pytest.Config, name: str) -> Any:
    """The option, or else the configuration's key, whose files lie relative to that file."""
    if given := config.getoption(f"opconform_{name}"):
        return given
    stored, home = config.getini(f"opconform_{name}"), (config.inipath or config.rootpath / "-").parent
    if name == "adapter":
        return [str(home / path) for path in stored]
    is_file = name == "baseline" or (name in ("tolerances", "workload") and Path(stored).suffix)
    return str(home / stored) if stored and is_file else stored or None


def _number(name: str, text: str | None, kind: type[Any]) -> Any:
    try:
        return None if text is None else kind(text)
    except ValueError:
        raise InputError(f'--opconform-{name} is a number, not "{text}"') from None


class PluginState:
    def __init__(self, config: pytest.Config) -> None:
        given = {name: _setting(config, name) for name in (name.replace("-", "_") for name in LISTS | VALUES)}
        given |= {name: _number(name, given[name], kind) for name, kind in (("seed", int), ("timeout", float))}
        given["suite"] = list(map(str, config.getini("opconform_suites")))
        given["max_elements"] = _number("max-elements", given["max_elements"], int)
        self._given = given
        self.selection = Selection(**option_values.selection(given | {"workload": None, "max_elements": None}))
        self.catalogue, self.mistakes = suite.scan(self.selection.suites)
        self.table = load_table(self.selection.tolerances, self.catalogue.roots)
        self.strict = bool(_setting(config, "strict"))
        self.baseline = read(Path(given["baseline"])) if given["baseline"] else Baseline()
        try:
            self.targets = choose(option_values.words(given["target"]), option_values.paths(given["adapter"]))
        except InputError as mistake:
            hint = "this interpreter has no framework; name one, as in --opconform-target torch==2.13.0"
            raise (mistake if given["target"] or given["adapter"] else InputError(hint)) from None
        self._started: dict[Target, RunningTarget | str] = {}
        self._stack = contextlib.ExitStack()
        self._stack.callback(disk_cache.trim)
        config.add_cleanup(self._stack.close)
        self.results = functools.lru_cache(4)(self._results)
        self.replayed = functools.cache(self._replayed)
        self.workload_selection = functools.cache(lambda: Selection(**option_values.selection(self._given)))

    @classmethod
    def of(cls, config: pytest.Config) -> "PluginState":
        if _KEY not in config.stash:
            try:
                config.stash[_KEY] = cls(config)
            except InputError as mistake:
                config.stash[_KEY] = mistake
        if isinstance(state := config.stash[_KEY], InputError):
            raise state
        return state

    def specs_at(self, path: Path) -> list[Spec]:
        if self.mistakes:
            raise self.mistakes[0]
        return [self.catalogue.specs[op] for op in self.catalogue.specs.files[path.resolve()]]

    def _running(self, target: Target) -> RunningTarget:
        if target not in self._started:
            targets, failures = self._stack.enter_context(start_for(self.selection, [target], print))
            self._started[target] = targets[0] if targets else f"{target.text} did not start: {failures[target.text]}"
        if isinstance(running := self._started[target], str):
            raise Incomplete(running)
        return running

    def _results(self, target: Target, op: str, dtype: str) -> tuple[list[StoredResult], Assessment]:
        running = self._running(target)
        selection = dataclasses.replace(self.selection, dtypes=(dtype,))
        (batch,) = run_operator(Work(selection, self.table, [running]), op)
        run = TargetRun(running.name, running.info, selection, [op], lambda _: batch.results, [batch.plain])
        assess(assessment := Assessment(), self.baseline, run, self.strict)
        return sorted(batch.results, key=lambda result: result.key), assessment

    def _replayed(self, target: Target, cases: tuple[str, ...]) -> tuple[list[StoredResult], Assessment]:
        """The cases of one of the workload's calls."""
        running = self._running(target)
        selection = dataclasses.replace(self.workload_selection(), cases=cases)
        work, ops = Work(selection, self.table, [running]), dict.fromkeys(case.split("/")[0] for case in cases)
        results = [result for op in ops for batch in replay_operator(work, op) for result in batch.results]
        by_op = group_by(results, lambda result: result.op)
        run = TargetRun(running.name, running.info, selection, by_op, by_op.__getitem__, [])
        assess(assessment := Assessment(), self.baseline, run, self.strict)
        return results, assessment
