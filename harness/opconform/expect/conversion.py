"""A case as its kernel computes it, where a parameter such as `dtype=` converts the tensors first."""

import dataclasses
from functools import partial

from .. import dtypes
from ..cases.case import Case
from ..spec.spec import Spec
from .expectation import map_arrays


def conversion_of(spec: Spec, case: Case) -> str | None:
    """The dtype that the case's tensors are converted to, if any."""
    dtype = case.args[spec.model.converts_to] if spec.model.converts_to else None
    return str(dtype) if dtype else None


def converted(spec: Spec, case: Case) -> Case:
    """With the tensors in that dtype, and without the parameter, which a reference therefore need not take."""
    if not spec.model.converts_to:
        return case
    args = {name: value for name, value in case.args.items() if name != spec.model.converts_to}
    if not (dtype := conversion_of(spec, case)):
        return dataclasses.replace(case, args=args)
    convert = partial(dtypes.cast, name=dtype)
    args |= {name: map_arrays(convert, args[name]) for name in spec.tensors if spec.args[name].follows}
    return dataclasses.replace(case, args=args, dtype=dtype, promoted=dtype)
