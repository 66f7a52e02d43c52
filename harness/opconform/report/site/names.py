"""The names of pages. They are the same in every build, so a link to a finding survives the next run."""

import hashlib
import re

FOLDER = "pages"


def anchor(kind: str, *words: str) -> str:
    """Safe on any file system and in a URL, and different for different words, whatever the words are."""
    plain = [re.sub(r"[^a-z0-9_.]+", "_", word.lower()).replace("..", "_")[:40] for word in words]
    if plain != list(words):
        plain.append(hashlib.sha256(ascii(words).encode()).hexdigest()[:8])
    return "-".join([kind, *plain])


def page(kind: str, *words: str) -> str:
    return f"{anchor(kind, *words)}.html"


def operator(op: str) -> str:
    return page("op", op)


def sweep(op: str) -> str:
    return page("sweep", op)
