"""A product that a kernel loses to underflow, though it is far beyond every dtype in the end."""

import numpy as np
import pytest

from judging import judged, prepare
from opconform.expect.readings import PreparedCase
from opconform.selection import Selection
from opconform.spec.suite import load


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
def test_it_is_imprecise_however_large_it_would_have_been(dtype):
    spec = load().specs["cumulative_prod"]
    cases = {case.id: case for case in Selection(modes=("compile",)).generate(spec, (dtype,))}
    case = cases[f"cumulative_prod/{dtype}/wide+staged/3x4x67/axis=-1"]
    with np.errstate(all="ignore"):
        products = np.cumprod(case.args["x"], -1)
    assert judged(PreparedCase.of(spec, case, ["output"]), [products]).verdict == "imprecise"


def test_a_zero_that_no_partial_product_explains_fails():
    prepared = prepare(load().specs["prod"], "float64", {"x": [1e100, 1e100], "axis": 0})
    assert judged(prepared, [np.zeros(())]).verdict == "fail"
