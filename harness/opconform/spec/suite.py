"""Finding specs, and choosing among them."""

import fnmatch
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .. import places
from ..errors import InputError, unknown
from .library import Library
from .reading import read_file
from .spec import Spec

TOLERANCES = "tolerances"


def yaml_files(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files beside the real ones."""
    paths = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts))


@dataclass(frozen=True)
class Catalogue:
    """The bundled suite, and the user's."""

    roots: tuple[Path, ...]
    specs: dict[str, Spec]

    def select(self, words: Sequence[str]) -> list[Spec]:
        """By name, family, glob, a framework's name for it, or `@FILE` with one of those on each line."""
        if not words:
            return list(self.specs.values())
        chosen = {spec.op for word in _unfolded(words) for spec in self._matching(word)}
        return [spec for spec in self.specs.values() if spec.op in chosen]

    def one(self, word: str) -> Spec:
        matches = [self.specs[word]] if word in self.specs else self._matching(word)
        if len(matches) > 1:
            raise InputError(f'"{word}" names several operators: {", ".join(spec.op for spec in matches[:12])}')
        return matches[0]

    def _matching(self, word: str) -> list[Spec]:
        specs, pattern = self.specs.values(), word.lower()
        for names in (lambda spec: (spec.op, spec.family), _api_names):
            matches = [s for s in specs if any(fnmatch.fnmatchcase(name.lower(), pattern) for name in names(s))]
            if matches:
                return matches
        raise InputError(unknown("operator", word, {n for s in specs for n in (s.op, s.family, *_api_names(s))}))


def _api_names(spec: Spec) -> list[str]:
    """Each API by its whole path, and by every tail of it."""
    return [api.split(".", cut)[-1] for api in spec.apis for cut in range(api.count(".") + 1)]


def _unfolded(words: Sequence[str]) -> Iterator[str]:
    for word in words:
        if not word.startswith("@"):
            yield word
            continue
        try:
            lines = Path(word[1:]).read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            raise InputError(
                f"{word[1:]}: cannot be read: {getattr(error, 'strerror', 'it is not UTF-8 text')}"
            ) from None
        names = [name for line in lines for name in line.partition("#")[0].replace(",", " ").split()]
        if not names:
            raise InputError(f"{word[1:]}: the file names no operator")
        yield from names


def digest(specs: Sequence[Spec]) -> str:
    """Changes when a spec's meaning or a reference's source does."""
    parts = [repr(spec.document.data) + spec.library.digest for spec in specs]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def scan(suites: Sequence[str]) -> tuple[Catalogue, list[InputError]]:
    """Every spec that reads, and the mistakes of those that do not."""
    bundled = Library(places.bundled() / "reference")
    roots = tuple(dict.fromkeys([places.bundled(), *(Path(suite).resolve() for suite in suites)]))
    specs: dict[str, Spec] = {}
    mistakes = []
    for root in roots:
        folder = root / "specs" if (root / "specs").is_dir() else root
        paths = yaml_files(folder)
        if not paths:
            cause = "it holds no YAML file" if root.is_dir() else "there is no such folder"
            raise InputError(f"{root}: not a suite: {cause}; a suite is a folder with specs/ and reference/")
        library = bundled if root == roots[0] else Library(root / "reference", bundled)
        for path in paths:
            family = path.relative_to(folder).parts[0] if path.parent != folder else "custom"
            if family == TOLERANCES:
                continue
            try:
                spec = Spec(read_file(path), family, library)
                if spec.op in specs:
                    raise spec.document.error(
                        f'duplicate operator "{spec.op}", first in {specs[spec.op].document.where("op")}', "op"
                    )
                specs[spec.op] = spec
            except InputError as mistake:
                mistakes.append(mistake)
    return Catalogue(roots, dict(sorted(specs.items()))), mistakes


@cache
def load(suites: tuple[str, ...] = ()) -> Catalogue:
    catalogue, mistakes = scan(suites)
    if mistakes:
        raise mistakes[0]
    return catalogue
