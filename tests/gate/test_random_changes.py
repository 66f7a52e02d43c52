"""A random faulty kernel is accepted and then changed at random. Every way of gating must give the right exit code."""

import random

import pytest

from tunable_runs import TunableRuns

pytestmark = pytest.mark.slow

#: Parts of the kernel that no call shares, each with at least 15 elements.
PLACES = [
    {"dtype": dtype, "check": check, "size": size}
    for dtype, check, size in [
        *(("float32", check, size) for check in ("output", "grad") for size in (15, 19, 67, 1475)),
        *(("float64", check, 67) for check in ("output", "grad")),
    ]
]
#: Relative errors that are imprecise.
SLIGHT = {"float32": 2e-5, "float64": 2e-11}


def random_fault(rng, place):
    how = rng.choice([{"error": SLIGHT[place["dtype"]]}, {"error": 10 ** rng.uniform(-3, -1)}, {"fill": "nan"}])
    return place | how | {"elements": [0, rng.randint(2, 4)]}


def more_elements(rng, fault, free):
    return [fault | {"elements": [0, None]}]


def larger_error(rng, fault, free):
    return [fault | {"error": fault["error"] * 20}] if "error" in fault else more_elements(rng, fault, free)


def another_symptom(rng, fault, free):
    return [fault, {key: fault[key] for key in free} | {"fill": "inf", "elements": [4, None]}]


def another_place(rng, fault, free):
    return [fault, random_fault(rng, free)]


def loses_support(rng, fault, free):
    return [fault, free | {"refuse": 1}]


def begins_to_raise(rng, fault, free):
    return [fault, free | {"raises": "it broke"}]


def mended(rng, fault, free):
    return []


def fewer_elements(rng, fault, free):
    return [fault | {"elements": [0, 1]}]


def smaller_error(rng, fault, free):
    return [fault | {"error": fault["error"] / 20}] if "error" in fault else [fault]


def another_last_bit(rng, fault, free):
    return [fault, free | {"ulps": 1}]


WORSE = (more_elements, larger_error, another_symptom, another_place, loses_support, begins_to_raise)
NO_WORSE = (mended, fewer_elements, smaller_error, another_last_bit)


@pytest.mark.parametrize(("seed", "change"), list(enumerate([*WORSE, *NO_WORSE])))
def test_every_gate_agrees_with_the_change(tmp_path, seed, change):
    rng, runs, code = random.Random(seed), TunableRuns(tmp_path), int(change in WORSE)
    free, *places = rng.sample(PLACES, 4)
    changed, improved, kept = (random_fault(rng, place) for place in places)
    runs.accept([changed, improved, kept])
    # Something else gets better too, which must not make up for what gets worse.
    now = [*change(rng, changed, free), *rng.choice(NO_WORSE[:3])(rng, improved, free), kept]
    runs.gate(now, code=code)
    runs.command("compare", "accepted", "run", code=code)
    for index in "12":
        runs.run(now, "--shard", f"{index}/2", out=index)
    runs.command("merge", "1", "2", "--out", "merged", "--baseline", runs.baseline, code=code)
    runs.pytest(now, code)
