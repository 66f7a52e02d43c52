"""A spec cut to what a callable takes, so that every strategy meets the shapes and parameters that it does take."""

import inspect
from collections.abc import Callable, Mapping
from inspect import Parameter
from typing import Any

from ..cases.settings import GIVEN, settings
from ..cases.symbols import setting_for
from ..errors import InputError, one_of, unknown
from ..spec.expressions import expression
from ..spec.reading import Document
from ..spec.spec import Spec
from .in_process import KERNEL


def _passing(spec: Spec, function: Callable[..., Any]) -> tuple[list[str], list[str], set[str]]:
    """The tensors and the parameters that the function takes, and those of them that it has no default for."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        signature = inspect.signature(lambda *tensors: None)
    takes = signature.parameters
    kinds = {each.kind for each in takes.values()}
    places = [p for p in takes.values() if p.kind <= Parameter.POSITIONAL_OR_KEYWORD and p.name not in spec.params]
    room = len(spec.tensors) if Parameter.VAR_POSITIONAL in kinds else len(places)
    tensors = [name for place, name in enumerate(spec.tensors) if place < room or not spec.args[name].optional]
    params = [name for name in spec.params if name in takes]
    try:
        signature.bind(*tensors, **dict.fromkeys(params))
    except TypeError as error:
        due = ", ".join([*spec.tensors, *(f"{name}=..." for name in spec.params)])
        raise InputError(f"the callable cannot take the arguments of {spec.op}({due}): {error}") from None
    pairs = [*zip(tensors, places, strict=False), *((name, takes[name]) for name in params)]
    return tensors, params, {name for name, parameter in pairs if parameter.default is Parameter.empty}


def fitted(
    spec: Spec, function: Callable[..., Any], name: str, fixed: Mapping[str, Any], when: str | None
) -> tuple[Spec, set[str]]:
    """The spec, with the function as its call; and the arguments that may not be left out."""
    tensors, params, needed = _passing(spec, function)
    data = dict(spec.document.data)
    data["args"] = dict(data["args"])
    if wrong := [param for param in fixed if param not in spec.params]:
        raise InputError(f"params: {unknown('parameter', wrong[0], spec.params)}")
    held: dict[str, Any] = {}
    for param in spec.params:
        arg = spec.args[param]
        if arg.dtypes or (param in params and param not in fixed):
            continue
        if param not in fixed and not arg.has_default:
            raise InputError(f"{spec.op} has the parameter {param}: let the callable take it, or give it in params")
        data["args"][param] = arg.model_dump(include={"axis", "extra", "type"}, exclude_unset=True)
        held[param] = fixed.get(param, arg.default)
        data["args"][param]["values"] = [held[param]]
    absent = [f"{tensor} is None" for tensor in spec.tensors if tensor not in tensors]
    call = f"{KERNEL}.{name}({', '.join([*tensors, *(f'{param}={param}' for param in params)])})"
    data |= {"where": [*spec.model.where, *absent, *filter(None, [when])], "calls": {**data["calls"], KERNEL: call}}
    data |= {"examples": [], "invalid": [entry for entry in spec.model.invalid if entry.keys() <= {*tensors, *params}]}

    def agrees(entry: Mapping[str, Any]) -> bool:
        return all(entry.get(param, value) == value for param, value in held.items())

    data["long_broadcasts"] = list(filter(agrees, spec.model.long_broadcasts))
    if spec.model.real_sizes:
        data["real_sizes"] = {
            key: list(filter(agrees, each)) for key, each in spec.model.real_sizes.model_dump().items()
        }

    def having(shapes: list[Any]) -> Spec:
        document = Document("assert_conforms", {**data, "shapes": shapes}, {})
        cut = Spec(document, spec.family, spec.library, spec.added, spec.variant)
        settings(cut, (cut.dtypes[0],), 0)  # It raises InputError if no case fits the conditions.
        return cut

    def fits(shape: Any) -> bool:
        try:
            cut = having([shape])
            # Listed shapes leave the symbols as they are, so a condition on one must be tried apart.
            names_a_symbol = when and not expression(when).names.isdisjoint(spec.symbols)
            return not names_a_symbol or not setting_for(settings(cut, (cut.dtypes[0],), 0)[0], shape).choices[GIVEN]
        except (InputError, ValueError):
            return False

    return having(list(filter(fits, spec.model.shapes))), needed


def fitted_variant(
    spec: Spec, variant: str | None, function: Callable[..., Any], name: str, fixed: Mapping[str, Any], when: str | None
) -> tuple[Spec, set[str]]:
    """As `fitted`: for the variant that is named, or else the first that fits, beginning with the spec itself."""
    refusals = []
    for each in spec.with_variants if variant is None else [spec.variants[one_of("variant", variant, spec.variants)]]:
        try:
            return fitted(each, function, name, fixed, when)
        except InputError as refusal:
            refusals.append(refusal)
    raise refusals[0]
