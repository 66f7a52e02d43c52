"""How a reproduction script finds and starts a user's adapter, on a machine that may have no opconform."""

from __future__ import annotations

import importlib.util
import os
import runpy
import sys
from pathlib import Path
from typing import Any

from .adapter import Adapter

#: The variable that names the adapter's file, for a script that runs outside the checkout.
VARIABLE = "OPCONFORM_ADAPTER"
#: The module under which a script carries the adapter as it was when the script was written.
COPY = "opconform_adapter_copy"


def _in_checkout(path: str) -> str | None:
    """The checkout is the working folder, the script's, or one above either."""
    starts = (Path.cwd(), Path(sys.argv[0]).resolve().parent)
    files = (folder / path for start in starts for folder in (start, *start.parents))
    return next((str(file) for file in files if file.is_file()), None)


def _installed(module: str) -> str | None:
    try:
        spec = importlib.util.find_spec(module)
    except ImportError:
        return None
    return spec.origin if spec else None


def _globals(name: str, path: str, module: str) -> dict[str, Any]:
    if not path and not module:
        return vars(importlib.import_module(f"{__package__}.adapters.{name}"))
    file = os.environ.get(VARIABLE) or (_installed(module) if module else _in_checkout(path))
    if file:
        # As in a worker, an adapter that no package names can import what lies beside it.
        sys.path += [] if module else [str(Path(file).resolve().parent)]
        return runpy.run_path(file, run_name=module or None)
    missing = f"The adapter {path or module} is not here. Run this in its checkout, or name its file in {VARIABLE}."
    if not _installed(COPY):
        sys.exit(missing)
    print(f"{missing} This time the script uses its own copy.", file=sys.stderr)
    return runpy.run_module(COPY, run_name=module or None)


def adapter_named(name: str, path: str = "", module: str = "") -> Adapter:
    """`path` is its file's within the checkout, and `module` that of an entry point. With neither, it is bundled."""
    members = _globals(name, path, module).values()
    classes = [item for item in members if isinstance(item, type) and issubclass(item, Adapter)]
    return [item for item in classes if item.name == name][-1]()
