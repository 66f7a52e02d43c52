"""assert_matches on the problems of benchmarks/problems/, beside the tests that kernels' authors use today.

A fault counts once for each dtype in which it is one, and is tried on the first seed. An honest kernel is tried in each
dtype on every seed. Exits 1 if fewer than 97% of the faults are caught, or if an honest kernel is rejected.
"""

import argparse
import fnmatch
import importlib
import inspect
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from environments import restart_in
from problems.problem import Problem

from opconform.api import Incomplete, assert_matches
from opconform.api.matches import problem_of
from opconform.matching.arithmetic import Arithmetic
from opconform.matching.problem import CallResults, Gradients, Layout, MatchTrial

AIM = 0.97
#: torch.testing.assert_close's defaults, as (rtol, atol).
CLOSE = {"bfloat16": (1.6e-2, 1e-5), "float16": (1e-3, 1e-5), "float32": (1.3e-6, 1e-5)}
TESTS = ("assert_matches", "assert_close", "allclose at 1e-2", "twice the plain error")
ArrayTest = Callable[[np.ndarray, np.ndarray, np.ndarray, str], bool]


def _assert_close(actual: np.ndarray, plain: np.ndarray, true: np.ndarray, dtype: str) -> bool:
    return np.allclose(actual, plain, *CLOSE.get(dtype, (0, 0)))


def _allclose(actual: np.ndarray, plain: np.ndarray, true: np.ndarray, dtype: str) -> bool:
    return np.allclose(actual, plain, 1e-2, 1e-2)


def _twice_the_plain_error(actual: np.ndarray, plain: np.ndarray, true: np.ndarray, dtype: str) -> bool:
    return bool(np.abs(actual - true).max() <= 2 * np.abs(plain - true).max())


class UsualTests:
    """They see the same outputs, written inputs and gradients as assert_matches, on the inputs as given."""

    def __init__(self, problem: Problem, inputs: tuple[Any, ...], seed: int) -> None:
        self._problem = problem_of(problem.definition, problem.definition, inputs)
        given = self._problem.inputs
        self._trial = MatchTrial("as given", {each.name: each.values for each in given}, seed)
        wrt = [each.name for each in given if each.requires_grad or not self._problem.has_strides]
        self._written = self._problem.signature(self._trial).written
        of = self._problem.signature(self._trial, wrt).differentiable
        self._gradients = Gradients(of, wrt) if problem.has_gradient else None
        self._true = self._problem.evaluate(self._trial, self._written, self._gradients, Arithmetic()).arrays
        self._plain = self._call(problem.definition).arrays

    def _call(self, function: Callable[..., Any]) -> CallResults:
        return self._problem.call(function, self._trial, self._written, self._gradients, Layout())

    def rejections(self, kernel: Callable[..., Any]) -> list[bool]:
        found = self._call(kernel).arrays

        def passes(test: ArrayTest) -> Iterator[bool]:
            for name, true in self._true.items():
                yield name in found and (found[name].dtype, found[name].values.shape) == (true.dtype, true.values.shape)
                yield test(*(each[name].values.astype(float) for each in (found, self._plain, self._true)), true.dtype)

        return [not all(passes(test)) for test in (_assert_close, _allclose, _twice_the_plain_error)]


class Answer(NamedTuple):
    is_rejected: bool
    is_caught: bool  # an error that says "cannot be judged" rejects an honest kernel, but catches no fault
    share: float  # of a limit, at most
    said: str


def answer_for(problem: Problem, kernel: Callable[..., Any], inputs: tuple[Any, ...], seed: int) -> Answer:
    checks = ("output", "grad") if problem.has_gradient else "output"
    # JAX's arrays carry no mark, and a fixed input gets no gradient unless it is named.
    wrt = list(inspect.signature(problem.definition).parameters) if "jax" in sys.modules else ()
    try:
        match = assert_matches(
            kernel, problem.definition, inputs, checks=checks, wrt=wrt, fixed=problem.fixed, seed=seed
        )
    except AssertionError as error:
        return Answer(True, "the kernel raised" not in str(error), np.inf, str(error))
    except Incomplete as error:
        return Answer(True, False, np.inf, str(error))
    worst = max(match.errors, key=lambda each: each.share)
    return Answer(
        False, False, worst.share, "; ".join([f"{worst.share:.0%}: {worst.array} {worst.inputs}", *match.notes])
    )


def _inputs(framework: str, problem: Problem, dtype: str, seed: int) -> tuple[Any, ...]:
    return problem.inputs(getattr(sys.modules["torch"], dtype) if framework == "torch" else dtype, seed)


def score(options: argparse.Namespace, problem: Problem, dtype: str, seed: int, counts: Counter[Any]) -> None:
    kernels = {("honest", name): kernel for name, kernel in problem.honest.items()}
    if seed == options.first_seed:
        faults = {name: fault for name, fault in problem.faults.items() if dtype in (fault.dtypes or problem.dtypes)}
        kernels |= {("fault", name): fault.kernel for name, fault in faults.items()}
    named = {(sort, f"{problem.name}/{sort}/{name}/{dtype}"): kernel for (sort, name), kernel in kernels.items()}
    chosen = {key: each for key, each in named.items() if any(fnmatch.fnmatch(key[1], glob) for glob in options.globs)}
    if not chosen:
        return
    inputs = _inputs(options.framework, problem, dtype, seed)
    usual = UsualTests(problem, inputs, seed)
    for (sort, name), kernel in chosen.items():
        answer = answer_for(problem, kernel, inputs, seed)
        is_rejected = answer.is_caught if sort == "fault" else answer.is_rejected
        counts[sort] += 1
        counts.update(
            (sort, test)
            for test, rejects in zip(TESTS, [is_rejected, *usual.rejections(kernel)], strict=True)
            if rejects
        )
        if is_rejected != (sort == "fault") or options.verbose:
            print(f"{'rejected' if is_rejected else 'passed'}  {name}  seed {seed}  {answer.said}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("globs", nargs="*", default=["*"], help="such as 'softmax/fault/*/float16'")
    parser.add_argument("--framework", choices=("torch", "jax"), default="torch")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="say what assert_matches says of every kernel")
    options = parser.parse_args()
    restart_in(options.framework)
    problems, counts = importlib.import_module(f"problems.in_{options.framework}").PROBLEMS, Counter[Any]()
    with np.errstate(all="ignore"):
        for seed in range(options.first_seed, options.first_seed + options.seeds):
            for problem in problems.values():
                for dtype in problem.dtypes:
                    score(options, problem, dtype, seed, counts)
            print(
                f"seed {seed}: {counts['honest', TESTS[0]]} of {counts['honest']} honest kernels rejected so far",
                flush=True,
            )
    print(f"{'':24}{'Faults caught':>20}{'Honest kernels rejected':>28}")
    for test in TESTS:
        caught, rejected = (f"{counts[sort, test]} of {counts[sort]}" for sort in ("fault", "honest"))
        print(f"{test:24}{caught:>20}{rejected:>28}")
    return int(counts["fault", TESTS[0]] < AIM * counts["fault"] or counts["honest", TESTS[0]] > 0)


if __name__ == "__main__":
    sys.exit(main())
