"""What a script for a user's adapter carries, so that it names no place on the machine that wrote it."""

import base64
import functools
import io
import re
import zipfile
from pathlib import Path

from opconform_worker.standalone import COPY

from ..targets.frameworks import WORKER, AdapterInfo

_CHECKOUT_MARKS = (".git", ".hg", "pyproject.toml", "setup.py")
#: A larger adapter would make its scripts too large for a run to keep.
_LARGEST_COPY = 40_000
_IMPORT = re.compile(rb"^\s*(?:from|import) (?:\.+|opconform_worker\.?)([\w.]*)(?: import \(?([\w, ]+))?", re.MULTILINE)


def path_in_checkout(adapter: AdapterInfo) -> str:
    """Empty for an adapter that is bundled or installed. Outside any checkout, the working folder counts as one."""
    if not adapter.named_by_user:
        return ""
    file = Path(adapter.file)
    marked = (folder for mark in _CHECKOUT_MARKS for folder in file.parents if (folder / mark).exists())
    root = next(marked, Path.cwd() if file.is_relative_to(Path.cwd()) else file.parent)
    return file.relative_to(root).as_posix()


def _worker_files(sources: list[bytes]) -> dict[str, bytes]:
    """The modules of opconform_worker that these sources import, directly or not."""
    modules = {path.stem: path for path in WORKER.rglob("[!_]*.py")}
    found = {path: path.read_bytes() for path in WORKER.rglob("__init__.py")}
    waiting = [*sources, *found.values()]
    while waiting:
        words = re.findall(r"\w+", b" ".join(map(b" ".join, _IMPORT.findall(waiting.pop()))).decode())
        for path in {modules[word] for word in words if word in modules} - found.keys():
            found[path] = path.read_bytes()
            waiting.append(found[path])
    return {path.relative_to(WORKER.parent).as_posix(): source for path, source in sorted(found.items())}


@functools.lru_cache(maxsize=8)
def _zipped(source: bytes, speaks: str) -> str:
    files = _worker_files([source, f"from . import standalone, {speaks}".encode()])
    if 0 < len(source) <= _LARGEST_COPY:
        files[f"{COPY}.py"] = source
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return base64.b64encode(packed.getvalue()).decode()


def bundle(adapter: AdapterInfo) -> str:
    """A zip file in base64, with the adapter and what it needs of opconform_worker."""
    return _zipped(Path(adapter.file).read_bytes() if adapter.file else b"", adapter.speaks)
