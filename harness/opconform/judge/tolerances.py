"""Tolerance tables: k for each accuracy class and dtype, and the outer limit."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from .. import dtypes
from ..errors import InputError, unknown
from ..spec.model import Strict
from ..spec.reading import Mistake, read_file
from ..spec.suite import TOLERANCES, yaml_files

CLASSES = ("arithmetic", "elementary", "special", "accumulating", "factorisation", "derivative")
EXACT = ("exact", "quotient")

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


def _by_dtype(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    spelled: dict[str, Any] = {}
    for key, entry in value.items():
        try:
            names = dtypes.expand(key)
        except ValueError as error:
            raise Mistake(str(error), key) from None
        if not set(names) <= set(dtypes.FLOATS):
            raise Mistake(
                f'"{key}" has no entry of its own: integers are exact, and complex dtypes follow their parts', key
            )
        if len(names) == 1 and sum(dtypes.expand(other) == names for other in list(value)[: list(value).index(key)]):
            raise Mistake(f"{names[0]} is given twice", key)
        spelled = {**dict.fromkeys(names, entry), **spelled} if len(names) > 1 else {**spelled, names[0]: entry}
    return spelled


def _classes(value: Any) -> Any:
    for key in value if isinstance(value, dict) else ():
        if key not in CLASSES:
            raise Mistake(unknown("accuracy class", key, CLASSES), key)
    return value


def _for_all(value: Any) -> Any:
    return _by_dtype(value if isinstance(value, dict) else {"floats": value})


class Outer(Strict):
    rtol: Amount
    atol: Amount


class Entries(Strict):
    k: Annotated[dict[str, Annotated[dict[str, Amount], BeforeValidator(_for_all)]], BeforeValidator(_classes)] = {}
    outer: Annotated[dict[str, Outer], BeforeValidator(_by_dtype)] = {}


class TableFile(Entries):
    """What a table leaves out comes from the default one."""

    version: Literal[1] = Field(1, alias="schema")
    summary: str = ""
    frameworks: dict[str, Entries] = {}


@dataclass(frozen=True)
class TableEntry:
    k: float
    rtol: float
    atol: float


@dataclass(frozen=True)
class Table:
    name: str
    files: tuple[TableFile, ...]  # the first that has an entry decides
    _found: dict[tuple[str, str, str, bool], TableEntry] = field(default_factory=dict, repr=False, compare=False)

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.files).encode()).hexdigest()

    def lookup(self, framework: str, accuracy: str, dtype: str, derivative: bool) -> TableEntry:
        key = (framework, accuracy, dtype, derivative)
        if key not in self._found:
            self._found[key] = self._search(*key)
        return self._found[key]

    def _search(self, framework: str, accuracy: str, dtype: str, derivative: bool) -> TableEntry:
        layers = [layer for file in self.files for layer in (file.frameworks.get(framework), file) if layer]
        real = dtypes.real_of(dtype)
        classes = [name for name in (accuracy, "derivative" if derivative else "") if name in CLASSES]
        try:
            k = max([next(x.k[name][real] for x in layers if real in x.k.get(name, {})) for name in classes], default=0)
            outer = next(layer.outer[real] for layer in layers if real in layer.outer)
        except StopIteration:
            raise InputError(f"the tolerance table {self.name} has no k or no outer limit for {real}") from None
        return TableEntry(k, outer.rtol, outer.atol)


def named_tables(roots: Sequence[Path]) -> dict[str, Path]:
    return {path.stem: path for root in roots for path in yaml_files(root / "specs" / TOLERANCES)}


def load_table(choice: str, roots: Sequence[Path]) -> Table:
    """A table by its name in a suite, or by its file. `roots` has the bundled suite first."""
    named = named_tables(roots)
    if choice not in named and not Path(choice).exists() and not Path(choice).suffix:
        raise InputError(unknown("tolerance table", choice, named))
    paths = dict.fromkeys([named.get(choice, Path(choice)), named_tables(roots[:1])["default"]])
    return Table(Path(choice).stem, tuple(read_file(path).validate(TableFile) for path in paths))
