"""A comparison's folder: its JSON, its Markdown and its page."""

import json
from pathlib import Path

from ..compare.comparison import Comparison
from ..store import folders
from ..store.database import COMPARISON
from .site import html
from .text import differences


def write(comparison: Comparison, folder: Path) -> None:
    with folders.claimed(folder):
        (folder / COMPARISON).touch()
        (folder / "comparison.json").write_text(json.dumps(differences.as_json(comparison), indent=1), encoding="utf-8")
        (folder / "comparison.md").write_text("\n".join(differences.as_markdown(comparison)), encoding="utf-8")
        html.write_comparison(comparison, folder)
