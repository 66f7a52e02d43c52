"""Finding specs, and choosing among them."""

import fnmatch
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import places
from ..errors import InputError, unknown
from .added_calls import AddedCalls, is_calls_file
from .library import Library
from .reading import Document, read_file
from .spec import Spec
from .spellings import path_of, stem_of, with_tails

TOLERANCES = "tolerances"
MAPPINGS = "mappings"
#: Folders under specs/ that hold other files than specs.
NOT_FAMILIES = (TOLERANCES, MAPPINGS)


def yaml_files(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files beside the real ones."""
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    depth = len(folder.parts)
    return sorted(path for path in paths if not any(part.startswith(".") for part in path.parts[depth:]))


def specs_folder(root: Path) -> Path:
    return root / "specs" if (root / "specs").is_dir() else root


def _users_spec_files(roots: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    paths = (path for root in roots[1:] for path in yaml_files(specs_folder(root)))
    return {path: (path.stat().st_size, path.stat().st_ctime_ns) for path in paths if path.exists()}


class Specs(Mapping[str, Spec]):
    """Specs by operator. A bundled one is named as its file is, so it need not be read until it is wanted."""

    def __init__(self) -> None:
        self.places: dict[str, tuple[Path, str, Library]] = {}
        self.files: dict[Path, list[str]] = {}  # the operators that each file is about
        self.read: dict[str, Spec] = {}
        self._calls_to_add: dict[str, list[AddedCalls]] = {}  # when the operator is read

    def __getitem__(self, op: str) -> Spec:
        if op not in self.read:
            path, family, library = self.places[op]
            spec = Spec(read_file(path), family, library)
            if spec.op != op and spec.op in self:
                raise spec.document.error(f'duplicate operator "{spec.op}", first in {self.places[spec.op][0]}', "op")
            if spec.op != op:
                raise spec.document.error(f'the bundled operator "{spec.op}" belongs in {spec.op}.yaml', "op")
            for calls in self._calls_to_add.get(op, ()):
                spec = calls.added_to(spec)
            self.read[op] = spec
        return self.read[op]

    def enter(self, path: Path, family: str, library: Library, document: Document | None) -> None:
        op = path.stem
        if document:
            spec = Spec(document, family, library)
            op = spec.op
            if op in self:
                hint = 'to add calls to it, write a file that begins with "framework:"'
                raise document.error(
                    f'duplicate operator "{op}", first in {self[op].document.where("op")}; {hint}', "op"
                )
            self.read[op] = spec
        self.places[op] = (path, family, library)
        self.files[path.resolve() if document else path] = [op]

    def add_calls(self, path: Path, calls: AddedCalls, at_once: bool) -> None:
        """Unless `at_once`, an operator that has not been read gets its calls when it is."""
        for op, key in calls.ops.items():
            if op not in self:
                raise calls.document.error(unknown("operator", op, self), key, op)
        self.read |= {op: calls.added_to(self[op]) for op in calls.ops if at_once or op in self.read}
        for op in calls.ops.keys() - self.read.keys():
            self._calls_to_add.setdefault(op, []).append(calls)
        self.files[path.resolve()] = list(calls.ops)

    def __contains__(self, op: object) -> bool:
        return op in self.places

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.places))

    def __len__(self) -> int:
        return len(self.places)


@dataclass(frozen=True)
class Catalogue:
    """The bundled suite, and the user's."""

    roots: tuple[Path, ...]
    specs: Specs
    libraries: tuple[Library, ...]
    spec_files: dict[Path, tuple[int, int]]  # the user's, each with its size and time of change

    def is_current(self) -> bool:
        return _users_spec_files(self.roots) == self.spec_files and all(each.is_current() for each in self.libraries)

    def names(self, words: Sequence[str]) -> list[str]:
        """By name, family, glob, a framework's name for it, or `@FILE` with one of those on each line."""
        found: set[str] = set()
        misses = []
        for word in dict.fromkeys(_with_files_read(words)):
            try:
                found.update(self._matching(word))
            except InputError as miss:
                misses.append(str(miss))
        if misses:
            raise InputError("\n".join(misses))
        return sorted(found if words else self.specs)

    def select(self, words: Sequence[str]) -> list[Spec]:
        return [self.specs[op] for op in self.names(words)]

    def one(self, word: str) -> Spec:
        matches = [word] if word in self.specs else self._matching(word)
        if len(matches) > 1:
            raise InputError(f'"{word}" names several operators: {", ".join(matches[:12])}')
        return self.specs[matches[0]]

    def _matching(self, word: str) -> list[str]:
        """The operators' own names and families come first, since to look at their calls means reading every spec."""
        names = {op: [op, self.specs.places[op][1]] for op in self.specs}
        if matches := _globbed(word, names):
            return matches
        # jax.numpy.matmul names matmul, though it also does a part of addmm.
        for whole in (True, False):
            known = {op: [*spec.apis_doing(whole), *spec.model.aliases] for op, spec in self.specs.items()}
            apis = {op: with_tails(paths) for op, paths in known.items()}
            if matches := _globbed(path_of(word), apis):
                return matches
            stem = stem_of(word)
            if matches := [op for op, paths in known.items() if stem and stem in map(stem_of, [op, *paths])]:
                return matches
        raise InputError(unknown("operator", word, {name for op in names for name in names[op] + apis[op]}))


def _globbed(pattern: str, names_by_op: Mapping[str, list[str]]) -> list[str]:
    return [op for op, names in names_by_op.items() if fnmatch.filter(map(str.lower, names), pattern.lower())]


def _with_files_read(words: Sequence[str]) -> Iterator[str]:
    for word in words:
        if not word.startswith("@"):
            yield word
            continue
        try:
            lines = Path(word[1:]).read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", "it is not UTF-8 text")
            raise InputError(f"{word[1:]}: cannot be read: {cause}") from None
        names = [name for line in lines for name in line.partition("#")[0].replace(",", " ").split()]
        if not names:
            raise InputError(f"{word[1:]}: the file names no operator")
        yield from names


def digest(specs: Sequence[Spec]) -> str:
    """Changes when a spec's meaning or a reference's source does."""
    parts = [
        repr(spec.document.data) + "".join(each.digest for each in (spec.library, *spec.added.values()))
        for spec in specs
    ]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def _is_named_after_its_operator(path: Path) -> bool:
    """Tells a bundled spec from a calls file without the cost of parsing it."""
    try:
        return f"\nop: {path.stem}\n".encode() in b"\n" + path.read_bytes()
    except OSError:
        return False


def scan(suites: Sequence[str]) -> tuple[Catalogue, list[InputError]]:
    """The catalogue, and the mistakes in the user's specs."""
    bundled = Library(places.bundled() / "reference")
    roots = tuple(dict.fromkeys([places.bundled(), *(Path(suite).resolve() for suite in suites)]))
    libraries = (bundled, *(Library(root / "reference", bundled) for root in roots[1:]))
    spec_files = _users_spec_files(roots)
    specs = Specs()
    mistakes = []
    calls_files = []
    for root, library in zip(roots, libraries, strict=True):
        folder = specs_folder(root)
        paths = yaml_files(folder)
        if not paths:
            cause = "it holds no YAML file" if root.is_dir() else "there is no such folder"
            raise InputError(f"{root}: not a suite: {cause}; a suite is a folder with specs/ and reference/")
        for path in paths:
            family = path.parts[len(folder.parts)] if path.parent != folder else "custom"
            if family in NOT_FAMILIES:
                continue
            try:
                read_later = library is bundled and path.stem not in specs
                document = None if read_later and _is_named_after_its_operator(path) else read_file(path)
                if document and is_calls_file(document):
                    calls_files.append((path, AddedCalls(document, library)))
                else:
                    specs.enter(path, family, library, None if read_later else document)
            except InputError as mistake:
                mistakes.append(mistake)
    for path, calls in calls_files:
        try:
            specs.add_calls(path, calls, at_once=calls.library is not bundled)
        except InputError as mistake:
            mistakes.append(mistake)
    return Catalogue(roots, specs, libraries, spec_files), mistakes


_loaded: dict[tuple[str, ...], Catalogue] = {}


def load(suites: tuple[str, ...] = (), notice_edits: bool = True) -> Catalogue:
    """The same catalogue each time, until a reference or one of the user's specs is edited."""
    if suites not in _loaded or (notice_edits and not _loaded[suites].is_current()):
        catalogue, mistakes = scan(suites)
        if mistakes:
            raise mistakes[0]
        _loaded[suites] = catalogue
    return _loaded[suites]
