"""A digest of the code that a user can change without changing a framework's version."""

from __future__ import annotations

import hashlib
import os
import sys
from pathlib import Path
from types import ModuleType

_NOT_OWN = (f"{os.sep}site-packages{os.sep}", f"{os.sep}dist-packages{os.sep}")


def digest(adapter_file: str) -> str:
    """Of the adapter, and of each imported module that belongs neither to Python nor to an installed package."""
    files = {vars(module).get("__file__") for module in list(sys.modules.values()) if isinstance(module, ModuleType)}
    shipped = (os.path.dirname(os.__file__) + os.sep, os.path.dirname(__file__) + os.sep)
    own = {file for file in files if isinstance(file, str) and os.path.isabs(file) and not file.startswith(shipped)}
    own = {file for file in own if not any(folder in file for folder in _NOT_OWN)} | {adapter_file}
    each = sorted(hashlib.sha256(Path(file).read_bytes()).digest() for file in own if os.path.isfile(file))
    return hashlib.sha256(b"".join(each)).hexdigest()[:20]
