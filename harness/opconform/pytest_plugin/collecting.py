"""A spec's file gives a test for each target, dtype and check."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from .. import dtypes
from ..cases.profiles import leading
from ..errors import Incomplete, InputError, harmless
from ..report.text.as_test import GroupOutcome, as_test
from ..selection import checks_of
from ..spec import suite
from ..spec.spec import Spec
from ..targets.target import Target
from ..terms import CHECKS, DERIVATIVES
from .session import PluginState


class BaselineWarning(UserWarning):
    """An entry of the baseline no longer fails."""


def collector(path: Path, parent: pytest.Collector, roots: Sequence[Path]) -> pytest.Collector | None:
    for folder in map(suite.specs_folder, roots):
        if path.resolve().is_relative_to(folder):
            parts = path.resolve().relative_to(folder).parts
            if parts[0] not in suite.NOT_FAMILIES and not any(part.startswith(".") for part in parts):
                return SpecCollector.from_parent(parent, path=path)
    return None


def _checks(spec: Spec, mix: tuple[str, ...]) -> Iterator[str]:
    for check in (check for check in CHECKS if check in checks_of(spec)):
        differentiable = any(map(dtypes.inexact, mix)) and any(spec.args[name].grad for name in spec.tensors)
        if (check not in DERIVATIVES or differentiable) and (check != "raises" or mix == (leading(spec)[0],)):
            yield check


def conclude(found: GroupOutcome, heading: str = "") -> None:
    """Returns only if the test has passed."""
    if found.state in ("failed", "error"):
        pytest.fail(harmless(f"{heading}{found.details}"), pytrace=False)
    if found.state == "known":
        pytest.xfail(harmless(found.headline))
    if found.state == "skipped":
        raise pytest.skip.Exception(harmless(found.headline), _use_item_location=True)


class SpecCollector(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            state = PluginState.of(self.config)
            specs = state.specs_at(self.path)
        except InputError as mistake:
            raise self.CollectError(harmless(str(mistake))) from None
        for spec, target in itertools.product(specs, state.targets):
            for mix in state.selection.mixes(spec):
                for check in _checks(spec, mix):
                    dtype = "+".join(mix)
                    name = f"{spec.op}[{target.label or target.text.partition('@')[0]}-{dtype}-{check}]"
                    yield CheckItem.from_parent(self, name=name, batch=(target, spec.op, dtype), check=check)


class CheckItem(pytest.Item):
    def __init__(self, *, batch: tuple[Target, str, str], check: str, **node: Any) -> None:
        super().__init__(**node)
        self.batch, self.check = batch, check

    def setup(self) -> None:
        """A target that does not start is an error, and no failure of its operators."""
        try:
            self.results, self.assessment = PluginState.of(self.config).results(*self.batch)
        except (InputError, Incomplete) as problem:
            raise pytest.fail.Exception(harmless(str(problem)), pytrace=False) from None

    def runtest(self) -> None:
        results = [result for result in self.results if result.check == self.check]
        found = as_test(results, self.assessment, PluginState.of(self.config).strict)
        for _, entry in self.assessment.stale:
            if entry.finding.split("/")[1] == self.check:
                self.warn(BaselineWarning(f"{entry.finding} is in the baseline, but no longer fails"))
        conclude(found)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
