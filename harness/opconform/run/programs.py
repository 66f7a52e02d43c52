"""Generated programs as a source of a run's cases."""

import contextlib
import hashlib
import math
from collections.abc import Iterator, Sequence

from ..judge.outcome import Outcome
from ..programs import choosing, recording
from ..programs.generation.generator import Generator
from ..programs.ids import ProgramId
from ..programs.judging import ProgramJudge
from ..programs.runner import ProgramRunner
from ..programs.schedule import ProgramSchedule
from ..selection import Selection
from ..spec import suite
from ..spec.spec import Spec
from ..store.results import Batch
from ..terms import PROGRAM, Reason, Verdict
from .operator import Share, Work

#: A unit fills a few graphs, and its failures are shrunk together. A small run still has units for several jobs.
_FEWEST_IN_A_UNIT, _MOST_IN_A_UNIT, _UNITS = 25, 125, 8
_UNIT = "programs "
_NOT_GENERATED = Outcome(Verdict.SKIPPED, reason=Reason.REFERENCE_PROBLEM, detail="no valid program was found")


def _units(selection: Selection) -> dict[str, list[ProgramId]]:
    chosen = choosing.chosen_programs(selection, suite.load(selection.suites, notice_edits=False))
    size = min(max(math.ceil(len(chosen) / _UNITS), _FEWEST_IN_A_UNIT), _MOST_IN_A_UNIT)
    parts = {start: chosen[start : start + size] for start in range(0, len(chosen), size)}
    return {f"{_UNIT}{start + 1}-{start + len(part)}": part for start, part in parts.items()}


class ProgramCases:
    def specs(self, selection: Selection, catalogue: suite.Catalogue) -> list[Spec]:
        return choosing.specs_for(selection, catalogue)

    def share(self, selection: Selection, specs: Sequence[Spec], shard: tuple[int, int]) -> Share:
        return Share(list(_units(selection))[shard[0] - 1 :: shard[1]])

    def has_unit(self, selection: Selection, unit: str) -> bool:
        return unit.startswith(_UNIT)

    def batches(self, work: Work, unit: str) -> Iterator[Batch]:
        selection, specs = work.selection, suite.load(work.selection.suites, notice_edits=False).specs
        waiting = [target for target in work.targets if (unit, "", target.name) not in work.done]
        generator = Generator(specs)
        generated = {str(each): generator.generate(*each) for each in (_units(selection)[unit] if waiting else ())}
        programs = {case: program for case, program in generated.items() if program}
        digests = {case: hashlib.sha256(each.as_json().encode()).hexdigest()[:20] for case, each in programs.items()}
        for target in waiting:
            modes = selection.modes or [m for m in selection.modes_among(target.info.modes) if m in target.info.modes]
            with contextlib.closing(target.worker()) as worker:
                runner = ProgramRunner(
                    specs, target, ProgramJudge(work.table, target.speaks), selection.timeout, worker
                )
                results = list(ProgramSchedule(runner, programs, modes, selection.checks, work.exemplified).results())
            missing = ((case, target.name, PROGRAM, modes[0], "output") for case in generated if case not in programs)
            results += [recording.result_of(key, _NOT_GENERATED, ()) for key in missing]
            yield Batch(unit, "", target.name, results, digests, operators={PROGRAM: recording.OPERATOR})
