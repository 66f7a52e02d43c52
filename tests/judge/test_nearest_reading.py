"""A framework that follows a convention, and is slightly off under it."""

import numpy as np
import pytest

from judging import judged, prepare
from opconform.spec.suite import load


@pytest.mark.parametrize(
    ("framework", "slope", "expected"),
    [("mindspore", np.float32(0.2), "-0.2"), ("mindspore", 0.1, "-0.01"), ("torch", np.float32(0.2), "-0.01")],
)
def test_a_wrong_value_is_shown_against_the_reading_that_it_nearly_has(framework, slope, expected):
    prepared = prepare(load().specs["leaky_relu"], "float64", {"x": [-1]}, "output")
    outcome = judged(prepared, [np.array([-slope], np.float64)], "output", framework)
    assert (outcome.verdict, outcome.evidence.expected) == ("fail", expected)
