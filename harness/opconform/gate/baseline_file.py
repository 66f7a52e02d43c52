"""The half of a baseline that people edit, in schema 1 and 2. docs/ci.md explains it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BeforeValidator, Field

from .. import dtypes
from ..errors import InputError, unknown
from ..spec.model import Name, Strict
from ..spec.reading import Document, read_file
from ..store.results import StoredResult
from ..targets.info import TargetInfo, device_kind
from ..terms import CHECKS, MODES, PROFILES, Symptom

#: The one that `accept` writes.
SCHEMA = 2
#: A baseline of the whole catalogue is many times as long as any spec.
_TIMES_A_SPEC = 16


def _among(what: str, word: str, known: Iterable[str]) -> str:
    if word not in known:
        raise ValueError(unknown(what, word, known))
    return word


def _finding(text: str) -> str:
    if text.count("/") != 3:
        raise ValueError(f'"{text}" is not a finding, which is op/check/dtype/symptom')
    op, check, dtype, symptom = text.split("/")
    dtype = "+".join(map(dtypes.canonical, dtype.split("+")))
    symptoms = [each for each in Symptom if each]
    return "/".join([op, _among("check", check, CHECKS), dtype, _among("symptom", symptom, symptoms)])


def _words(value: Any) -> Any:
    """The strategies `nan` and `inf` read as numbers."""
    if isinstance(value, str):
        return re.split(r"[,\s]+", value.strip())
    items = value if isinstance(value, (list, tuple)) else [value]
    return [str(item) if isinstance(item, float) else item for item in items]


def _note(value: Any) -> Any:
    return "" if value is None else str(value) if isinstance(value, (int, float)) else value


def _range(value: Any) -> Any:
    if isinstance(value, (int, float)):
        raise ValueError(f'write a range of versions, such as "=={value}" or ">=3.0,<3.3"; as a number, 2.10 is 2.1')
    text = ",".join(map(str, value)) if isinstance(value, list) else str(value or "")
    text = f"=={text}" if text[:1].isdecimal() else text
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(f'"{value}" is not a range of versions, such as ">=3.0,<3.3"') from None
    return text


def _version(value: Any) -> Any:
    if not isinstance(value, str):
        raise ValueError(f"quote the version {value}; as a number, 2.10 is 2.1")
    return value


def _kernels(table: dict[str, list[str]]) -> dict[str, list[str]]:
    list(_spelt_out(table))
    return table


def _spelt_out(table: dict[str, list[str]]) -> Iterable["Kernel"]:
    for ways, names in table.items():
        for way in ways.split():
            mode, _, check = way.rpartition(".")
            for name in names:
                for dtype in ["+".join(map(dtypes.canonical, name.split("+")))] if "+" in name else dtypes.expand(name):
                    yield mode or "eager", _among("check", check, CHECKS), dtype


Kernel = tuple[str, str, str]  # mode, check, dtype
Words = Annotated[list[str], BeforeValidator(_words)]
Note = Annotated[str, BeforeValidator(_note)]


def in_range(versions: str, version: str) -> bool:
    try:
        return not versions or SpecifierSet(versions).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return False


def comparable(version: str) -> Version:
    """For sorting. What is no version comes first."""
    try:
        return Version(version)
    except InvalidVersion:
        return Version("0")


class Ranged(Strict):
    versions: Annotated[str, BeforeValidator(_range)] = ""


R = TypeVar("R", bound=Ranged)


def applying(entries: Iterable[R], version: str) -> list[R]:
    return [entry for entry in entries if in_range(entry.versions, version)]


class Measured(Strict):
    """How bad a finding was. Other inputs give other figures, so these hold only for a run made in the same way."""

    profile: Annotated[str, AfterValidator(lambda word: _among("profile", word, PROFILES))]
    seed: int
    modes: Words = []
    results: Annotated[int, Field(ge=0)]
    ulps: Annotated[float, Field(ge=0)] | None = None

    @property
    def basis(self) -> tuple[str, int, list[str]]:
        return self.profile, self.seed, self.modes


class Entry(Ranged):
    finding: Annotated[str, AfterValidator(_finding)]
    # Schema 1 has these four in place of accepted results.
    modes: Words = []
    strategies: Words = []
    forms: Words = []
    measured: Measured | None = None
    unstable: bool = False
    reason: Note = ""
    link: Note = ""

    @property
    def is_of_schema_1(self) -> bool:
        return bool(self.modes)

    def covers(self, result: StoredResult) -> bool:
        has_form = not self.forms or result.form in self.forms
        return self.unstable or (result.mode in self.modes and result.strategy in self.strategies and has_form)


class Support(Ranged):
    op: Name
    forms: Words = []
    kernels: Annotated[dict[str, Words], AfterValidator(_kernels)] = {}

    @property
    def each_kernel(self) -> set[Kernel]:
        return set(_spelt_out(self.kernels))


def _or_empty(value: Any) -> Any:
    return [] if value is None else value


class Section(Strict):
    """One framework on one kind of device."""

    accepted: Annotated[list[Annotated[str, BeforeValidator(_version)]], BeforeValidator(_or_empty)] = []
    own_modes: Words = []  # those that only the adapter declares
    known: Annotated[list[Entry], BeforeValidator(_or_empty)] = []
    supported: Annotated[list[Support], BeforeValidator(_or_empty)] = []  # of schema 1

    @property
    def has_parts_of_schema_1(self) -> bool:
        return bool(self.supported) or any(entry.is_of_schema_1 for entry in self.known)


class BaselineFile(Strict):
    version: Literal[1, 2] = Field(default=1, alias="schema")
    results: str = ""  # from schema 2 on, the name of the file beside it that has the accepted results
    frameworks: dict[str, dict[str, Section]]

    def section(self, target: TargetInfo) -> Section:
        return self.frameworks.get(target.framework, {}).get(device_kind(target.device), Section())

    def findings(self) -> set[tuple[str, str, str]]:
        """Each with its framework and its kind of device."""
        return {
            (framework, device, entry.finding)
            for framework, devices in self.frameworks.items()
            for device, section in devices.items()
            for entry in section.known
        }


def read_document(path: Path) -> Document:
    if not path.exists():
        raise InputError(f"{path}: there is no such baseline; `opconform accept RUN --baseline {path}` writes one")
    return read_file(path, _TIMES_A_SPEC)


def _check_modes(document: Document, section: Section, *place: str) -> None:
    known = [*MODES, *section.own_modes]
    used: dict[tuple[str | int, ...], Iterable[str]] = {}
    for at, entry in enumerate(section.known):
        used["known", at, "modes"] = entry.modes
        used["known", at, "measured"] = entry.measured.modes if entry.measured else ()
    for at, support in enumerate(section.supported):
        used["supported", at, "kernels"] = [way.rpartition(".")[0] for ways in support.kernels for way in ways.split()]
    for keys, modes in used.items():
        for mode in modes:
            if mode and mode not in known:
                raise document.error(unknown("mode", mode, known), *place, *keys)


def _check_lists(document: Document, version: int, section: Section, *place: str) -> None:
    for at, entry in enumerate(section.known):
        if version == 1 or entry.modes or entry.strategies or entry.forms or entry.measured:
            for key in (key for key in ("modes", "strategies") if not getattr(entry, key)):
                raise document.error(f'the key "{key}" is missing or empty', *place, "known", at)


def _check_results(document: Document, baseline: BaselineFile) -> None:
    name = baseline.results
    if baseline.version == 1 and name:
        raise document.error('a baseline with "results" needs "schema: 2"', "results")
    if baseline.version > 1 and not name:
        raise document.error('the key "results" is missing; it names the file that `opconform accept` wrote')
    if name != Path(name).name or name == ".." or "\0" in name:
        raise document.error('"results" names a file beside the baseline, without a folder', "results")


def validate(document: Document) -> BaselineFile:
    baseline = document.validate(BaselineFile, newest=SCHEMA)
    _check_results(document, baseline)
    for framework, devices in baseline.frameworks.items():
        for device, section in devices.items():
            place = ("frameworks", framework, device)
            if device != device_kind(device):
                raise document.error(f'"{device}" is not a kind of device; write "{device_kind(device)}"', *place)
            _check_modes(document, section, *place)
            _check_lists(document, baseline.version, section, *place)
    return baseline


def read(path: Path) -> BaselineFile:
    return validate(read_document(path))
