"""Programs that a test writes out, and a target to run them on."""

import contextlib
import random

import numpy as np

from commands import ROOT
from opconform.judge.tolerances import load_table
from opconform.programs.generation.builder import Builder
from opconform.programs.judging import ProgramJudge
from opconform.programs.program import SpecProgram
from opconform.programs.runner import ProgramRunner
from opconform.programs.schedule import ProgramSchedule
from opconform.spec import suite
from opconform.targets.launch import started
from opconform.targets.target import choose

NUMPY_SUITE = ROOT / "examples/numpy"
REWRITING = ROOT / "tests/adapters/rewriting.py"


def specs():
    return suite.load((str(NUMPY_SUITE),)).specs


class Written(Builder):
    """`w.sum(x=x, axis=0)` adds a call."""

    def __init__(self):
        super().__init__(specs(), random.Random(0))

    def __getattr__(self, op):
        return lambda **args: self.call(op, **args)

    def of(self, values, dtype="float32"):
        return self.given(np.array(values, dtype))

    def unchecked(self, op, **args):
        """The estimate of a call that the generator would not keep, for being mostly undecided."""
        with contextlib.suppress(Exception):
            self.call(op, **args)
        assert self.evaluation.calls[-1].spec.op == op
        return self.evaluation.calls[-1].result

    def program(self, *outputs, differentiated=False):
        calls = tuple(call.but(form=0) for call in self.calls)
        return SpecProgram(inputs=tuple(self.inputs), calls=calls, outputs=outputs, differentiated=differentiated)


@contextlib.contextmanager
def runner_on(target, modes, adapters=()):
    with started(choose([target], list(map(str, adapters))), modes, print) as (running, failures):
        assert running, failures
        judge = ProgramJudge(load_table("default", [ROOT]), running[0].speaks)
        yield ProgramRunner(specs(), running[0], judge, 5, running[0].spare_worker)


def results_of(runner, programs, modes):
    """By the program's name, the mode and the check."""
    cases = {f"program/float32/ordinary/{name}": program for name, program in programs.items()}
    results = ProgramSchedule(runner, cases, modes, (), set()).results()
    return {(result.case.rpartition("/")[2], result.mode, result.check): result for result in results}
