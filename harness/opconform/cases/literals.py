"""Cases whose arguments are written out: a spec's examples and invalid inputs, `try` and `api.reference`."""

import contextlib
import dataclasses
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from .. import dtypes, memory_limit
from ..dtypes import Values
from ..errors import InputError, unknown
from ..spec.reading import read_text
from ..spec.spec import Spec
from . import ids
from .building import Probe, Recipe, build
from .case import Case, Validity
from .given import given_case
from .settings import MAX_ELEMENTS, MAX_RANK, Setting, tensor_dtypes, typed
from .variant_choice import variant_for

_WIDEST_FIRST = (*dtypes.FLOATS[::-1], *dtypes.INTS[::-1], *dtypes.COMPLEX[::-1], "bool")
_OPTIONS_OF_TRY = ("--dtype", "--target", "--mode", "--check", "--form", "--json", "--suite")


class WrongDType(ValueError):
    """The literal cannot be held by a tensor of the dtype."""


def as_numbers(name: str, value: Any) -> Values:
    try:
        given = np.asarray(value)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if given.dtype.kind not in "biufc":
        raise ValueError(f"{name} must be numbers, not {str(value)[:60]}")
    return given


def _tensor(name: str, value: Any, dtype: str) -> Values:
    given = as_numbers(name, value)
    values = dtypes.cast_input(given, dtype)
    loses_imaginary_parts = given.dtype.kind == "c" and dtype not in dtypes.COMPLEX
    if loses_imaginary_parts or (not dtypes.inexact(dtype) and (values != given).any()):
        raise WrongDType(f"{dtype} cannot hold the values of {name}")
    return values


def _with_arrays(spec: Spec, dtype: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """The spec's arguments among `given`, with each tensor as an array of its dtype."""
    args = {name: given[name] for name in spec.args if name in given}
    for name, own in tensor_dtypes(spec, (dtype,)).items():
        if (value := given.get(name)) is None:
            continue
        if spec.args[name].count is None:
            args[name] = _tensor(name, value, own)
        elif isinstance(value, (list, tuple)) or np.ndim(value):
            args[name] = [_tensor(name, item, own) for item in value]
    return args


def literal_case(spec: Spec, dtype: str, given: Mapping[str, Any], seed: int, strategy: str = "example") -> Case:
    """Raises ValueError if the arguments do not make a case."""
    return given_case(spec, _with_arrays(spec, dtype, given), dtype=dtype, strategy=strategy, seed=seed)


def _widest_dtype(spec: Spec, position: int) -> str:
    """Of the spec's dtypes that can hold an example."""
    for dtype in (name for name in _WIDEST_FIRST if name in spec.dtypes):
        with contextlib.suppress(WrongDType):
            _with_arrays(spec, dtype, spec.model.examples[position])
            return dtype
    raise ValueError("none of the spec's dtypes can hold this example")


def examples(spec: Spec, dtype: str, seed: int) -> Iterator[Case]:
    """Each example that the dtype can hold. Its `expect` speaks of the widest such dtype."""
    for position, example in enumerate(spec.model.examples):
        with spec.at("examples", position):
            claims = dtype == _widest_dtype(spec, position) and "expect" in example
            try:
                case = literal_case(spec, dtype, example, seed)
            except WrongDType:
                continue
        expect = (example["expect"], position) if claims else None
        yield dataclasses.replace(case, derivatives=case.derivatives[:1], expect=expect)


def invalid(spec: Spec, central: Setting, dtype: str, seed: int, probe: Probe) -> Iterator[Case]:
    """The spec's own invalid inputs, an axis that is not there, and an index far out of range."""
    entries = list(spec.model.invalid)
    for name in spec.params:
        if owner := spec.args[name].axis:
            rank = dict(central.tensors())[owner].ndim + spec.args[name].extra
            entries.append({name: [rank + 1] if isinstance(central.params[name], list) else rank + 1})
    ordinary = build(spec, Recipe(central, (dtype,)), seed, probe)
    assert ordinary
    changes: list[tuple[str, dict[str, Any]]] = [("invalid", entry) for entry in entries]
    for name, values in ordinary.arrays():
        if spec.args[name].index is not None and values.size and values is ordinary.args[name]:
            changes.append((f"invalid.{name}", {name: np.full_like(values, min(10**6, np.iinfo(values.dtype).max))}))
    for position, (label, entry) in enumerate(changes):
        args = dict(ordinary.args)
        for name, value in entry.items():
            reshaped = name in spec.tensors and not isinstance(value, np.ndarray)
            with spec.at("invalid", position, name):
                args[name] = _reshaped(args[name], value) if reshaped else typed(spec.args[name], value)
        omitted = ordinary.omitted.difference(entry)
        signature = ids.signature(spec, args, omitted, central.matrices)
        yield dataclasses.replace(
            ordinary,
            id=ids.case_id(spec.op, dtype, label, signature),
            strategy="invalid",
            signature=signature,
            args=args,
            omitted=omitted,
            validity=Validity.INVALID,
            central=False,
        )


def _reshaped(values: Any, shape: Any) -> Any:
    """Ordinary values in another shape; for a list of tensors, `shape` is a list of shapes."""
    if isinstance(values, list) and isinstance(shape, list):
        return [_reshaped(values[0], each) for each in shape]
    if not isinstance(shape, list) or not all(type(size) is int and size >= 0 for size in shape):
        raise ValueError(f"an invalid tensor is given by its shape, such as [2, 3]; not {shape!r}")
    if np.prod(shape, dtype=float) > MAX_ELEMENTS or len(shape) > MAX_RANK:
        raise ValueError(f"the limit is {MAX_ELEMENTS:,} elements and {MAX_RANK} axes")
    return np.resize(values, shape)


def _tuples_as_lists(text: str) -> str:
    """Parentheses without a comma are those of a complex number."""
    inner_first = r"\(((?:[^()]|\([^(),]*\))*,(?:[^()]|\([^(),]*\))*)\)"
    while (changed := re.sub(inner_first, r"[\1]", text)) != text:
        text = changed
    return text


def _value(name: str, text: str) -> Any:
    if not text.endswith(".npy"):
        return read_text(name, text if text.startswith("=") else _tuples_as_lists(text)).data
    try:
        values = np.load(text, mmap_mode="r", allow_pickle=False)
    except (OSError, ValueError, EOFError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{text}: cannot be read as an array of numbers: {cause}") from None
    try:
        memory_limit.require(values.size * memory_limit.BYTES_PER_ELEMENT)
    except memory_limit.OverMemoryLimit as error:
        raise InputError(f"{text}: {values.size:,} elements are too many: {error}") from None
    # It is copied when it gets its dtype.
    return np.asarray(values)


def named_arguments(spec: Spec, pairs: Iterable[tuple[str | None, Any]]) -> dict[str, Any]:
    """A value without a name is for the spec's next argument."""
    given: dict[str, Any] = {}
    order, known = iter(spec.args), [name for variant in spec.with_variants for name in variant.args]
    for named, value in pairs:
        name = named or next(order, None)
        if name is None:
            raise InputError(f"too many arguments; {spec.op} takes {', '.join(spec.args)}")
        if name not in known or name in given:
            raise InputError(f'"{name}" is given twice' if name in given else unknown("argument", name, known))
        is_parameter = any(name in variant.params for variant in spec.with_variants)
        given[name] = value.tolist() if is_parameter and isinstance(value, (np.ndarray, np.generic)) else value
    return given


def _dtype_of_files(spec: Spec, files: Mapping[str, Values]) -> str | None:
    """A file is not converted unasked, since a verdict in another dtype says nothing about its own."""
    own = {name: values.dtype.name for name, values in files.items() if spec.args[name].follows}
    found, listed = set(own.values()), " and ".join(f"{name} is {dtype}" for name, dtype in own.items())
    advice = f"--dtype converts to one of {', '.join(spec.dtypes)}"
    if len(found) > 1:
        raise InputError(f"{listed}, and try takes one dtype; {advice}")
    if not found <= set(spec.dtypes):
        raise InputError(f"{listed}, for which {spec.title} is not specified; {advice}")
    return next(iter(found), None)


def read_case(spec: Spec, texts: Sequence[str], dtype: str | None, say: Callable[[str], None]) -> tuple[Spec, Case]:
    """The case, with the variant that it belongs to.

    Each text is a literal or a .npy file: in the spec's order, or after NAME=.
    """
    pairs = []
    for text in texts:
        if text.startswith("--"):
            raise InputError(unknown("option", text, _OPTIONS_OF_TRY))
        named = re.fullmatch(r"([A-Za-z]\w*)=(.*)", text, re.DOTALL)
        pairs.append((named[1], named[2]) if named else (None, text))
    values = [(name, _value(name, text)) for name, text in named_arguments(spec, pairs).items()]
    given = named_arguments(spec, values)
    spec = variant_for(spec, given)
    files = {name: value for name, value in given.items() if isinstance(value, np.ndarray)}
    case = case_of(spec, given, dtype or _dtype_of_files(spec, files))
    for name, converted in dict(case.arrays()).items():
        if name in files and files[name].dtype.name != converted.dtype.name:
            say(f"{name} is converted from {files[name].dtype.name} to {converted.dtype.name}")
    return spec, case


def case_of(spec: Spec, given: dict[str, Any], dtype: str | None, usual: str = "float32") -> Case:
    """Without a dtype: that of an array, or else the first that holds the values, beginning with `usual`."""
    if dtype and dtype not in spec.dtypes:
        raise InputError(f"{spec.title} is not specified for {dtype}, only for {', '.join(spec.dtypes)}")
    arrays = [value for name, value in given.items() if isinstance(value, np.ndarray) and spec.args[name].follows]
    own = [values.dtype.name for values in arrays]
    preferred = (*own, usual, "float32", "float64", "int64", dtypes.complex_of(usual), *dtypes.NAMES)
    failure = ""
    for candidate in [dtype] if dtype else [name for name in preferred if name in spec.dtypes]:
        try:
            return literal_case(spec, candidate, given, 0, "try")
        except WrongDType as error:
            failure = str(error)
        except (ValueError, TypeError) as error:
            raise InputError(str(error)) from None
    raise InputError(failure)
