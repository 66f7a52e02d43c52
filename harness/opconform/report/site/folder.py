"""Putting a site in a folder. Each file names itself in its first line, which is how a later build knows its own."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from ...errors import InputError
from ...store.database import FILE
from ...store.folders import INDEX, is_report_file
from .names import FOLDER


def _signed(name: str, text: str) -> str:
    if name.endswith(".css"):
        return f"/* opconform report: {name} */\n{text}"
    return f"<!doctype html><!-- opconform report: {name} -->\n{text}"


def _replace(folder: Path, fresh: Path) -> None:
    pages, names = folder / FOLDER, {path.name for path in fresh.iterdir()} - {INDEX}
    foreign = pages.is_symlink() or (pages.exists() and not pages.is_dir())
    present = list(pages.iterdir()) if pages.is_dir() and not foreign else []
    earlier = set(filter(is_report_file, present))
    in_the_way = [pages] if foreign and names else [p for p in present if p.name in names and p not in earlier]
    # A run's index.html was always its report, also before reports were signed.
    if (folder / INDEX).exists() and not is_report_file(folder / INDEX) and not (folder / FILE).exists():
        in_the_way.append(folder / INDEX)
    if in_the_way:
        raise InputError(f"{in_the_way[0]}: the report needs this name, but did not write what is there; move it away")
    # The index comes first, so that a build that is cut short leaves a folder that the next one knows as a site.
    (fresh / INDEX).replace(folder / INDEX)
    for path in earlier:
        path.unlink()
    if names:
        pages.mkdir(exist_ok=True)
    elif earlier and len(earlier) == len(present):
        pages.rmdir()
    for name in names:
        (fresh / name).replace(pages / name)


def publish(files: Iterable[tuple[str, str]], folder: Path) -> None:
    """Nothing of an earlier site is touched until the new one is whole."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".report-", dir=folder) as fresh:
            for name, text in files:
                Path(fresh, name).write_bytes(_signed(name, text).encode())
            _replace(folder, Path(fresh))
    except OSError as error:
        raise InputError(f"{folder}: the report cannot be written: {error.strerror}") from None
