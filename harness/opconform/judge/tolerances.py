"""Tolerance tables: k for each accuracy class and dtype, and the outer limit."""

import hashlib
from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from .. import dtypes
from ..errors import InputError, one_of, unknown
from ..spec.model import Strict
from ..spec.reading import Mistake, read_file
from ..spec.suite import TOLERANCES, yaml_files
from .evidence import Amount

CLASSES = ("arithmetic", "elementary", "special", "accumulating", "factorisation", "derivative")
EXACT = ("exact", "quotient")


def _by_dtype(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    of_groups: dict[str, Any] = {}
    of_dtypes: dict[str, Any] = {}
    for key, entry in value.items():
        try:
            names = dtypes.expand(key)
        except ValueError as error:
            raise Mistake(str(error), key) from None
        if not set(names) <= set(dtypes.FLOATS):
            why = "integers are exact, and complex dtypes follow their parts"
            raise Mistake(f'"{key}" has no entry of its own: {why}', key)
        if len(names) > 1:
            of_groups = dict.fromkeys(names, entry) | of_groups
        elif names[0] in of_dtypes:
            raise Mistake(f"{names[0]} is given twice", key)
        else:
            of_dtypes[names[0]] = entry
    return of_groups | of_dtypes


def _classes(value: Any) -> Any:
    for key in value if isinstance(value, dict) else ():
        if key not in CLASSES:
            raise Mistake(unknown("accuracy class", key, CLASSES), key)
    return value


def _for_all(value: Any) -> Any:
    return _by_dtype(value if isinstance(value, dict) else {"floats": value, "float8": value})


class Outer(Strict):
    rtol: Amount
    atol: Amount


def _half_types(value: Any) -> Any:
    """A group such as `floats` stands for its half types."""
    for key in value if isinstance(value, dict) else ():
        if _by_dtype({key: None}).keys() <= {"float32", "float64"}:
            raise Mistake(f'"{key}" is not a half type', key)
    return _by_dtype(value)


class HalfEntry(Strict):
    accumulator: Literal["float32", "float16", "bfloat16"] | None = None
    outer: Amount | None = None
    spread: Annotated[Amount, Field(gt=0)] | None = None
    bias: Amount | None = None


class Entries(Strict):
    k: Annotated[dict[str, Annotated[dict[str, Amount], BeforeValidator(_for_all)]], BeforeValidator(_classes)] = {}
    outer: Annotated[dict[str, Outer], BeforeValidator(_by_dtype)] = {}
    half: Annotated[dict[str, HalfEntry], BeforeValidator(_half_types)] = {}


class TableFile(Entries):
    """What a table leaves out comes from the default one."""

    version: Literal[1] = Field(1, alias="schema")
    summary: str = ""
    frameworks: dict[str, Entries] = {}


class HalfTolerance(NamedTuple):
    """What a half type's kernel is held to. The limits are in deviations."""

    accumulator: str = ""  # empty for a wider dtype
    outer: float = 0  # for one element
    spread: float = 0  # for the root mean square of all errors
    bias: float = 0  # for the error that all elements have in common
    dtype: str = ""  # the half type. A result may be wider, as the gradient of a float32 weight is


class Tolerance(NamedTuple):
    """How one array is judged."""

    accuracy: str
    k: float = 0
    rtol: float = 0
    atol: float = 0
    elementwise: bool = True  # otherwise the array's largest value says whether a budget is too wide
    loose: bool = False  # NaN and the infinities count as one
    signed_zeros: bool = False
    half: HalfTolerance = HalfTolerance()
    by_formula: bool = True  # its deviations follow the steps of a formula, which those of a scalar reference do not
    floor: float = 0  # the part of `atol` that all elements of a half type may have at once


@dataclass(frozen=True)
class Table:
    name: str
    files: tuple[TableFile, ...]  # the first that has an entry decides

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.files).encode()).hexdigest()

    def with_accumulator(self, dtype: str) -> "Table":
        """For kernels that add up half types in this dtype."""
        name = one_of("accumulator", str(dtype).rpartition(".")[2], ("float32", "float16", "bfloat16"))
        return Table(self.name, (TableFile.model_validate({"half": {"floats": {"accumulator": name}}}), *self.files))

    def lookup(self, framework: str, accuracy: str, dtype: str, derivative: bool) -> Tolerance:
        layers = [layer for file in self.files for layer in (file.frameworks.get(framework), file) if layer]
        real = dtypes.real_of(dtype)
        classes = [name for name in (accuracy, "derivative" if derivative else "") if name in CLASSES]
        try:
            ks = [next(each.k[name][real] for each in layers if real in each.k.get(name, {})) for name in classes]
            outer = next(layer.outer[real] for layer in layers if real in layer.outer)
        except StopIteration:
            raise InputError(f"the tolerance table {self.name} has no k or no outer limit for {real}") from None
        tolerance = Tolerance("derivative" if derivative else accuracy, max(ks, default=0), outer.rtol, outer.atol)
        if not dtypes.is_narrow(dtype):
            return tolerance
        entries = [layer.half[real].model_dump(exclude_none=True) for layer in layers if real in layer.half]
        return tolerance._replace(half=HalfTolerance(**ChainMap(*entries), dtype=real))


def named_tables(roots: Sequence[Path]) -> dict[str, Path]:
    return {path.stem: path for root in roots for path in yaml_files(root / "specs" / TOLERANCES)}


def load_table(choice: str, roots: Sequence[Path]) -> Table:
    """A table by its name in a suite, or by its file. `roots` has the bundled suite first."""
    named = named_tables(roots)
    if choice not in named and not Path(choice).exists() and not Path(choice).suffix:
        raise InputError(unknown("tolerance table", choice, named))
    paths = dict.fromkeys([named.get(choice, Path(choice)), named_tables(roots[:1])["default"]])
    return Table(Path(choice).stem, tuple(read_file(path).validate(TableFile) for path in paths))
