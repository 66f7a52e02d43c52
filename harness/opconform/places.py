"""Where the bundled files and the user's cache are."""

import os
from pathlib import Path

import platformdirs


def bundled() -> Path:
    """The folder holding specs/, reference/ and reports/: inside the wheel, or else the checkout."""
    package = Path(__file__).resolve().parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def cache() -> Path:
    return Path(os.environ.get("OPCONFORM_CACHE") or platformdirs.user_cache_dir("opconform")).expanduser().absolute()
