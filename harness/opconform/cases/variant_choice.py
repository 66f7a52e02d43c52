"""Which variant of an operator a call that is written out belongs to."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..errors import InputError
from ..spec.expressions import expression
from ..spec.spec import Spec
from .case import shaped


def _holds(condition: str, variant: Spec, given: Mapping[str, Any]) -> bool:
    """On the arguments as they were written, so that a mask of `true` and `false` is still boolean."""
    try:
        scope = {name: given.get(name, arg.default) for name, arg in variant.args.items()}
        scope |= {name: shaped(np.asarray(scope[name])) for name in variant.tensors if scope[name] is not None}
        return bool(expression(condition)(scope))
    except ValueError:
        # Making the case tells the user what is wrong with the arguments.
        return False


def variant_for(spec: Spec, given: Mapping[str, Any]) -> Spec:
    """The first variant that has all these arguments and is needed for them, or else the spec itself."""
    beyond_spec = not given.keys() <= spec.args.keys()
    for name, variant in spec.variants.items():
        condition = spec.model.variants[name].when
        if given.keys() <= variant.args.keys() and (_holds(condition, variant, given) if condition else beyond_spec):
            return variant
    if beyond_spec:
        raise InputError(f"{spec.op} does not take {', '.join(given)} together; see `opconform show {spec.op}`")
    return spec
