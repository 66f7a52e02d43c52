"""What the reference gives."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import dtypes, option_values
from ..cases.literals import case_of, named_arguments
from ..cases.variant_choice import variant_for
from ..errors import Incomplete, InputError
from ..expect.compute import expect
from ..spec import suite
from .arguments import Paths, listed


def reference(
    op: str, /, *args: Any, dtype: str | None = None, suites: Paths = (), rounded: bool = True, **named: Any
) -> NDArray[Any] | tuple[NDArray[Any], ...]:
    """The operator's value, or a tuple of its outputs. Arguments come in the spec's order, or by name.

    Inputs are rounded to `dtype`: by default an array's own, and float64 for Python numbers. The result is rounded to
    its dtype too, unless `rounded` is false: then it is in numpy's longdouble, and some digits better than the dtype.
    Raises Incomplete rather than give an element that the reference cannot decide.
    """
    spec = suite.load(option_values.paths(listed(suites))).one(op)
    given = named_arguments(spec, [*((None, value) for value in args), *named.items()])
    spec = variant_for(spec, given)
    chosen = option_values.dtype_names([dtype] if dtype else None)
    if "dtype" in spec.params and chosen and not spec.args["dtype"].dtypes:
        given["dtype"], chosen = chosen[0], ()
    case = case_of(spec, given, chosen[0] if chosen else None, "float64")
    expectation = expect(spec, case, ["output"], precise=True)
    if expectation.lacks_memory:
        raise Incomplete(expectation.problem)
    if expectation.problem or expectation.law or not expectation.checks:
        cause = "it is random" if expectation.law else expectation.problem or "the input is outside its domain"
        raise InputError(f"{spec.op} has no value for these arguments: {cause}")
    outputs = expectation.checks["output"]
    if undecided := sum(int(each.undecided.sum()) for each in outputs if each.undecided is not None):
        raise Incomplete(f"the reference cannot decide {undecided} elements of {spec.op}")
    values = tuple(dtypes.cast(each.value, each.dtype) if rounded else np.array(each.value) for each in outputs)
    return values[0] if len(values) == 1 else values
