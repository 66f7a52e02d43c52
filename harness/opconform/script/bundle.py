"""What a script for a user's adapter carries, so that it names no place on the machine that wrote it."""

import ast
import base64
import functools
import io
import zipfile
from importlib.util import resolve_name
from pathlib import Path

from opconform_worker import standalone

from ..targets.frameworks import WORKER, AdapterInfo

_CHECKOUT_MARKS = (".git", ".hg", "pyproject.toml", "setup.py")
#: A larger adapter would make its scripts too large for a run to keep.
_LARGEST_COPY = 40_000


def path_in_checkout(adapter: AdapterInfo) -> str:
    """Empty for an adapter that is bundled or installed. Outside any checkout, the working folder counts as one."""
    if not adapter.named_by_user:
        return ""
    file = Path(adapter.file)
    marked = (folder for mark in _CHECKOUT_MARKS for folder in file.parents if (folder / mark).exists())
    root = next(marked, Path.cwd() if file.is_relative_to(Path.cwd()) else file.parent)
    return file.relative_to(root).as_posix()


def _with_packages(module: str) -> list[str]:
    return [module.rsplit(".", cut)[0] for cut in range(module.count(".") + 1)]


@functools.cache
def _imported(source: bytes, package: str) -> tuple[str, ...]:
    """The modules that it may import, with their packages. `package` is where relative imports start."""
    modules: list[str] = []
    for node in ast.walk(ast.parse(source)):
        names = [alias.name for alias in node.names] if isinstance(node, (ast.Import, ast.ImportFrom)) else []
        if isinstance(node, ast.ImportFrom):
            owner = resolve_name("." * node.level + (node.module or ""), package) if package else node.module
            names = [f"{owner}.{name}" for name in names]
        modules += (module for name in names for module in _with_packages(name))
    return tuple(modules)


def _worker_files(source: bytes, *modules: str) -> dict[str, bytes]:
    """These modules of opconform_worker, and all others that they or the source import."""
    found: dict[str, bytes] = {}
    waiting = [*_imported(source, ""), *(package for name in modules for package in _with_packages(name))]
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for file in (f"{stem}.py", f"{stem}/__init__.py") if stem.partition("/")[0] == WORKER.name else ():
            if file not in found and (WORKER.parent / file).is_file():
                found[file] = (WORKER.parent / file).read_bytes()
                waiting += _imported(found[file], ".".join(file.split("/")[:-1]))
    return dict(sorted(found.items()))


@functools.lru_cache(maxsize=8)
def _zipped(source: bytes, speaks: str) -> str:
    files = _worker_files(source, standalone.__name__, f"{WORKER.name}.adapters.{speaks}")
    if 0 < len(source) <= _LARGEST_COPY:
        files[f"{standalone.COPY}.py"] = source
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return base64.b64encode(packed.getvalue()).decode()


def bundle(adapter: AdapterInfo) -> str:
    """A zip file in base64, with the adapter and what it needs of opconform_worker."""
    return _zipped(Path(adapter.file).read_bytes() if adapter.file else b"", adapter.speaks)
