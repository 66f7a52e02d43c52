"""A baseline as YAML that diffs well, with the comments that people put into it."""

import bisect
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from ..spec.reading import LOADER, Document, read_scalar
from .baseline_file import Baseline, Entry, Support

HEADER = (
    "# Failures that `opconform run --baseline` expects, and the kernels that it expects to find.",
    "# `opconform accept` rewrites this file. It keeps your comments, and each entry's reason, link and versions.",
)
#: Comments by framework, device and finding or operator; those of the file as a whole are under ().
Comments = dict[tuple[str, ...], list[str]]
_ORDER = (
    "finding",
    "op",
    "versions",
    "modes",
    "strategies",
    "forms",
    "kernels",
    "measured",
    "unstable",
    "reason",
    "link",
)
_NAMED_BY = {"known": "finding", "supported": "op"}


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(key)}: {_flow(item)}' for key, item in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    plain = isinstance(value, str) and re.fullmatch(r"[A-Za-z][\w .+=/-]*(?<! )", value, re.ASCII)
    if plain and (read_scalar(value) == value or value in ("nan", "inf")):
        return str(value)
    if isinstance(value, str) and not value.isprintable():
        return yaml.dump(value, default_style='"', width=float("inf")).strip()
    return (
        f"{value:.2g}"
        if isinstance(value, float) and float(f"{value:.2g}") == value
        else json.dumps(value, ensure_ascii=False)
    )


def _fields(entry: Entry | Support) -> dict[str, Any]:
    fields = ({"reason": ""} if isinstance(entry, Entry) else {}) | entry.model_dump(exclude_defaults=True)
    return {key: fields[key] for key in _ORDER if key in fields}


def _lines(baseline: Baseline, comments: Comments) -> Iterator[str]:
    yield from HEADER
    yield from comments.pop((), [])
    yield "schema: 1"
    yield "frameworks:" if baseline.frameworks else "frameworks: {}"
    for framework, devices in sorted(baseline.frameworks.items()):
        yield f"  {_flow(framework)}:{'' if devices else ' {}'}"
        for device, section in sorted(devices.items()):
            yield f"    {_flow(device)}:"
            yield f"      accepted: {_flow(section.accepted)}"
            for part, key in _NAMED_BY.items():
                yield f"      {part}:"
                for fields in map(_fields, getattr(section, part)):
                    yield from (f"        {text}" for text in comments.pop((framework, device, fields[key]), []))
                    rows = [f"{name}: {_flow(value)}" for name, value in fields.items()]
                    yield "        - " + (_flow(fields) if part == "supported" else "\n          ".join(rows))


def comments_of(path: Path, document: Document, baseline: Baseline) -> Comments:
    """A comment belongs to the entry that it is in, or else to the next; those above `frameworks` to the file."""
    raw = path.read_bytes()
    text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    # What the scanner has not taken of a line, by the column at which that begins.
    taken: dict[int, int] = defaultdict(int)
    for token in yaml.scan("\n".join(lines), LOADER):
        start, end = token.start_mark, token.end_mark
        if isinstance(token, yaml.ScalarToken):
            taken.update({number: len(lines[number]) for number in range(start.line, end.line)})
            taken[end.line] = max(taken[end.line], end.column)
    ends: dict[tuple[Any, ...], int] = defaultdict(int)
    for place, number in document.lines.items():
        if len(place) > 4 and place[3] in _NAMED_BY:
            ends[place[:5]] = max(ends[place[:5]], number)
    owners = [
        (
            number,
            (framework, device, getattr(getattr(baseline.frameworks[framework][device], part)[at], _NAMED_BY[part])),
        )
        for (_, framework, device, part, at), number in ends.items()
        if isinstance(at, int)
    ]
    owners.sort()
    found: Comments = defaultdict(list)
    for number, line in enumerate(lines):
        _, mark, words = line[taken[number] :].partition("#")
        if mark and (comment := f"#{words}".rstrip()) not in HEADER:
            following = bisect.bisect_left(owners, (number + 1,))
            general = following == len(owners) or number < document.lines.get(("frameworks",), 0)
            found[() if general else owners[following][1]].append(comment)
    return dict(found)


def write(path: Path, baseline: Baseline, comments: Comments) -> None:
    """In one step, so that a failure leaves the old file."""
    path = path.resolve()
    fresh = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        fresh.write_text("".join(f"{line}\n" for line in _lines(baseline, dict(comments))), encoding="utf-8")
        fresh.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None
