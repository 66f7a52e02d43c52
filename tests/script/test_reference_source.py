"""A copied function gives what the reference's own does, with numpy and the standard library alone."""

import dataclasses
import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import special

from commands import MINDSPORE, TORCH
from opconform import dtypes
from opconform.expect.compute import arguments, expect
from opconform.ref import Equal
from opconform.script.reference_source import NotCopied, ReferenceSource, literal
from opconform.script.variables import is_reserved
from opconform.script.writer import write
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.target import choose

SCALE = np.float32(0.5)
NO_DATA = object()


def halved(x: np.ndarray) -> np.ndarray:
    factor: float = float(Fraction(1, 1)) * SCALE
    return np.array([math.fabs(item) * factor for item in x])


def shifted(inner, result):
    return lambda x: inner(x) + result


def test_a_copy_brings_its_helpers_constants_and_closures():
    function = shifted(shifted(halved, np.array([1.0, 2.0], np.longdouble)), 10)
    copied = ReferenceSource(is_reserved)
    call = f"{copied.add('view', function)}(result)"
    assert copied.evaluate(call, result=np.array([2.0, -4.0])).tolist() == [12.0, 14.0]


def test_of_two_lambdas_on_a_line_the_right_one_is_copied():
    functions = (lambda x: x + 1, lambda x: x * 5)
    copied = ReferenceSource(is_reserved)
    assert [copied.evaluate(f"{copied.add('view', function)}(2)") for function in functions] == [3, 10]


def imports_scipy(x):
    from scipy.special import erf

    return erf(x)


@pytest.mark.parametrize("function", [lambda x: special.erf(x), imports_scipy, eval("lambda x: x"), lambda x: NO_DATA])
def test_a_function_that_needs_more_is_not_copied(function):
    with pytest.raises(NotCopied):
        ReferenceSource(is_reserved).add("view", function)


def ordinary(spec):
    return Selection(profile="smoke").generate(spec, ("float32" if "float32" in spec.dtypes else spec.dtypes[0],))[0]


@pytest.mark.slow
def test_every_bundled_property_but_the_pairing_of_eigenvalues_is_copied():
    judged, refused = [spec for spec in load().specs.values() if spec.model.judge], []
    for spec in judged:
        case, function, copied = ordinary(spec), spec.function(spec.model.judge), ReferenceSource(is_reserved)
        outputs = [each.value for each in expect(spec, case, ["output"]).checks["output"]]
        try:
            name = copied.add("judge", function)
        except NotCopied:
            refused.append(spec.op)
            continue
        given = ", ".join(f"{key}={literal(value)}" for key, value in case.args.items())
        copies = copied.evaluate(f"list({name}(outputs, {given}))", outputs=outputs)
        for claim, (title, sides) in zip(function(outputs, **arguments(case)), copies, strict=True):
            assert title == claim.name
            own = np.broadcast_arrays(claim.actual, claim.expected) if isinstance(claim, Equal) else [claim.truth]
            np.testing.assert_allclose(np.array(sides, complex), np.array(own, complex), 1e-12, 1e-12, err_msg=spec.op)
    assert refused == ["eigvals"]


@pytest.mark.slow
def test_every_bundled_law_is_copied():
    tested = 0
    for spec in (spec for spec in load().specs.values() if spec.model.kind == "sampler"):
        law = expect(spec, ordinary(spec), ["distribution"]).law
        result = np.arange(math.prod(law.shape), dtype=float).reshape(law.shape)
        result = result if spec.op == "randperm" else result % 2
        for function in filter(None, [law.view, *law.holds.values()]):
            copied = ReferenceSource(is_reserved)
            copy = copied.evaluate(f"{copied.add('view', function)}(result)", result=result)
            np.testing.assert_allclose(np.asarray(copy, float), np.asarray(function(result), float), 0, 1e-12)
            tested += 1
    assert tested > 10


@pytest.mark.slow
def test_draws_in_the_shape_of_a_convention_are_held_to_its_law(made_up):
    failure = made_up(*choose([MINDSPORE], ()), "categorical/float32/ordinary", "distribution")
    by_rows = dtypes.to_wire(np.zeros(failure.call.expectation.law.shape[::-1], np.int64))
    script = write(dataclasses.replace(failure, reply=failure.reply._replace(outputs=(by_rows,) * 3)))
    assert "np.count_nonzero" in script.text


def test_a_property_that_is_not_copied_still_gets_a_script(made_up):
    failure = made_up(*choose([TORCH], ()), "eigvals/float32/ordinary", broken="the eigenvalues, in any order")
    assert write(failure).claim.weak
    nans = dtypes.to_wire(failure.arrays[0] * np.float32("nan"))
    script = write(dataclasses.replace(failure, reply=failure.reply._replace(outputs=(nans,))))
    assert "assert np.isfinite(" in script.text
    assert not script.claim.weak
