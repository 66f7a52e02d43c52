"""Run correct implementations under many seeds, and count their verdicts. Any that would gate CI is a false alarm.

In the part `numpy`, kernels sum sequentially, pairwise or in 16 lanes, with and without fused multiply-add, and the
samplers are NumPy's. In the part `blocked`, kernels as they are written for a GPU meet the cases at real sizes, with
gradients: tiled and split-K products, online softmax, flash attention with half-precision weights, Welford's variance.
Exits 1 on a false alarm, or if an operator was never judged.
"""

import argparse
import contextlib
import itertools
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from honest.kernels import ORDERS

from opconform.judge.tolerances import load_table
from opconform.run.operator import Work, run_operator
from opconform.selection import Selection
from opconform.spec import suite
from opconform.store.results import StoredResult
from opconform.targets.frameworks import pinned_targets
from opconform.targets.launch import started
from opconform.targets.target import choose
from opconform.terms import GATING, JUDGED, PROFILES, Verdict

ADAPTER = Path(__file__).parent / "honest" / "adapter.py"
VARIANTS = [order + fused for order in ORDERS for fused in ("", "_fused")]
KERNELS = (
    *("sum", "mean", "var", "std", "vector_norm", "logsumexp", "cumulative_sum", "softmax", "log_softmax"),
    *("dot", "matmul", "linear", "layer_norm", "rms_norm"),
)
SAMPLERS = (
    *("rand", "randn", "randint", "randperm", "uniform_", "normal", "log_normal_", "exponential_", "cauchy_"),
    *("laplace", "gumbel", "gamma", "beta", "dirichlet", "bernoulli", "binomial", "poisson", "geometric_"),
    *("multinomial", "dropout"),
)
BLOCKED_VARIANTS = ("tiled", "split_k")
#: Each with whether the split-K variant differs from the tiled one.
BLOCKED = {
    **dict.fromkeys(("matmul", "linear", "conv2d", "rms_norm"), True),
    **dict.fromkeys(("softmax", "cross_entropy", "scaled_dot_product_attention", "var", "layer_norm"), False),
}
FLOATS = ("float16", "float32", "float64")


def results(ops: Sequence[str], seeds: Sequence[int], profile: str) -> Iterator[tuple[int, StoredResult]]:
    catalogue = suite.load(())
    table = load_table("default", catalogue.roots)
    texts = ["numpy=honest", *(f"{variant}=honest:{variant}" for variant in VARIANTS)]
    with started(choose(texts, [str(ADAPTER)]), ["eager"], print) as (running, failures):
        assert not failures, failures
        for seed in seeds:
            for op in ops:
                # The kernels' other forms are methods and operators, which would be NumPy's own.
                dtypes, forms = (FLOATS, ("function",)) if op in KERNELS else ((*FLOATS, "int32", "int64"), ())
                selection = Selection((op,), dtypes, ("eager",), forms, ("output", "distribution"), (), profile, seed)
                for batch in run_operator(Work(selection, table, running[1:] if op in KERNELS else running[:1]), op):
                    yield from ((seed, result) for result in batch.results)


def blocked_results(ops: Sequence[str], seeds: Sequence[int], profile: str) -> Iterator[tuple[int, StoredResult]]:
    table, running = load_table("default", suite.load(()).roots), []
    with contextlib.ExitStack() as stack:
        # Both adapters are named torch, to share its environment, so each starts alone.
        for name in BLOCKED_VARIANTS:
            targets = choose([f"{name}={pinned_targets()['torch']}"], [str(ADAPTER.with_name(f"{name}_adapter.py"))])
            own, failures = stack.enter_context(started(targets, ["eager"], print))
            assert not failures, failures
            running += own
        for seed, op in itertools.product(seeds, ops):
            cases = tuple(f"{op}/{dtype}/real_size" for dtype in ("float16", "bfloat16", "float32"))
            # Their variants, such as `real_size.peaks` and `real_size+transposed`.
            cases += tuple(f"{case}{joint}" for case in cases for joint in ".+")
            forms = ("2d" if op == "conv2d" else "function",)
            selection = Selection((op,), (), ("eager",), forms, ("output", "grad"), cases, profile, seed)
            for batch in run_operator(Work(selection, table, running if BLOCKED[op] else running[:1]), op):
                yield from ((seed, result) for result in batch.results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", help="operators, `kernels` or `samplers`; by default all")
    parser.add_argument("--only", choices=("numpy", "blocked"), help="only this part")
    parser.add_argument("--seeds", type=int, default=20, help="how many seeds")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--profile", choices=PROFILES, default="standard")
    options = parser.parse_args()
    groups = {"kernels": (*KERNELS, *BLOCKED), "samplers": SAMPLERS}
    ops = list(dict.fromkeys(op for word in options.ops or groups for op in groups.get(word, [word])))
    if strange := set(ops) - {*KERNELS, *BLOCKED, *SAMPLERS}:
        parser.error(f"there is no honest implementation of {', '.join(sorted(strange))}")
    in_numpy = [op for op in ops if op in (*KERNELS, *SAMPLERS) and options.only != "blocked"]
    blocked = [op for op in ops if op in BLOCKED and options.only != "numpy"]
    if not (ops := list(dict.fromkeys([*in_numpy, *blocked]))):
        parser.error(f"the part {options.only} has none of these operators")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    parts = [
        part(own, seeds, options.profile) for part, own in ((results, in_numpy), (blocked_results, blocked)) if own
    ]
    counts: dict[str, Counter[str]] = {}
    alarms: Counter[str | None] = Counter()
    idle = set(ops)
    for seed, result in itertools.chain(*parts):
        counts.setdefault(result.target, Counter())[result.verdict] += 1
        if result.verdict in JUDGED and (result.op not in SAMPLERS or result.check == "distribution"):
            idle.discard(result.op)
        if result.verdict in GATING | {Verdict.ERROR}:
            alarms[result.finding] += 1
            if alarms[result.finding] == 1:
                print(f"{result.verdict}: {result.target}, seed {seed}, {result.case}: {result.message}", flush=True)
    counts["all"] = sum(counts.values(), Counter())
    verdicts = [verdict for verdict in Verdict if verdict in counts["all"] or verdict == Verdict.FAIL]
    print(f"{'':18}{'results':>12}", *(f"{verdict:>12}" for verdict in verdicts))
    for target, count in counts.items():
        print(f"{target:18}{count.total():12,}", *(f"{count[verdict]:12,}" for verdict in verdicts))
    print(f"\n{alarms.total()} false alarms: {len(ops)} operators, {len(seeds)} seeds, the {options.profile} profile")
    if idle:
        print(f"never judged: {', '.join(sorted(idle))}")
    return int(bool(alarms or idle))


if __name__ == "__main__":
    sys.exit(main())
