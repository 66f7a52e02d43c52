"""Run a stored program again, make its inputs smaller, write its script, and see that fail."""

import itertools
from collections.abc import Iterator, Sequence

import pydantic

from ..errors import Incomplete, InputError, one_of
from ..judge.messages import message
from ..programs import confirming, recording, scripts
from ..programs.choosing import CHECKS
from ..programs.program import SpecProgram
from ..programs.runner import ProgramRunner
from ..programs.steps import ProgramExecution
from ..store.results import StoredResult
from .confirm import ScriptRunner, objection
from .reproduction import Account, Reproduction

#: How many of a finding's programs are tried, and how many scripts are run.
_PROGRAMS, _SCRIPTS = 3, 4
_ROUNDS_FOR_INPUTS = 10


def _again(runner: ProgramRunner, result: StoredResult) -> ProgramExecution:
    """The run holds the program as data, so every word of its text comes from the specs."""
    try:
        program = SpecProgram.model_validate_json(result.evidence.program)
    except pydantic.ValidationError:
        raise InputError(f"the run's program for {result.case} is damaged") from None
    mode, check = one_of("mode", result.mode, runner.target.info.modes), one_of("check", result.check, CHECKS)
    if not (steps := runner.steps([program], mode, check)):
        raise InputError(f"the specs no longer give the program of {result.case} on {runner.target.name}")
    return runner.alone(steps[0])


def _tried(
    runner: ProgramRunner,
    result: StoredResult,
    failure: ProgramExecution,
    elements: int,
    settings: bool,
    run: ScriptRunner,
) -> Reproduction:
    said = recording.failure_message(failure, confirming.eager_verdict(runner, failure))
    script = scripts.write_script(runner, failure, said, settings)
    ended = run(script.text)
    account = Account(
        scripts.headline(failure), "A generated program, shrunk.", runner.target.info, failure.outcome, said
    )
    # A defect that reads the wrong memory gives other numbers where a script's tensors lie otherwise.
    found = objection(script, ended, steady=False)
    return Reproduction(result, account, script, ended, found, None, (elements, failure.step.program.elements))


def _reproductions(runner: ProgramRunner, results: Sequence[StoredResult], run: ScriptRunner) -> Iterator[Reproduction]:
    """The most readable first."""
    for result in results[:_PROGRAMS]:
        again = _again(runner, result)
        if again.outcome.symptom is result.symptom:
            (small,) = confirming.with_smallest_inputs(runner, [again], _ROUNDS_FOR_INPUTS)
            for failure, settings in ((small, False), (small, True), *[(again, True)] * (small is not again)):
                yield _tried(runner, result, failure, again.step.program.elements, settings, run)


def reproduce_program(runner: ProgramRunner, results: Sequence[StoredResult], run: ScriptRunner) -> Reproduction:
    """`results` are those of one finding, the best first. If no script fails, the first that was written."""
    tried = []
    for found in itertools.islice(_reproductions(runner, results, run), _SCRIPTS):
        if not found.objection:
            return found
        tried.append(found)
    if tried:
        return tried[0]
    now = _again(runner, results[0]).outcome
    judged = f"{now.verdict}{f' ({message(now)})' if message(now) else ''}"
    raise Incomplete(
        f"the program does not fail like that on {runner.target.name}. By itself it is now judged {judged}: "
        "the defect is mended, a spec has changed, or it needs the calls before it."
    )
