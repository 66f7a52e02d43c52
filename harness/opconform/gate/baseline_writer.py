"""A baseline as YAML that diffs well, with the comments that people put into it.

The document is built afresh, and not edited in ruamel's round-trip mode. That mode drops comments inside `[...]` and
before `---`, and ties the comment above an entry to the entry before it, so that removing one takes the other's along.
"""

import bisect
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, scalarstring
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from ..errors import InputError
from ..spec.reading import Document, read_scalar
from .baseline_file import BaselineFile, Entry

HEADER = (
    "# Failures that `opconform run --baseline` expects.",
    "# `opconform accept` rewrites this file. It keeps your comments, and each entry's reason, link and versions.",
)
_HEADERS = (*HEADER, "# Failures that `opconform run --baseline` expects, and the kernels that it expects to find.")
#: Comments by framework, device and finding or operator; those of the file as a whole are under ().
Comments = dict[tuple[str, ...], list[str]]
_NAMED_BY = {"known": "finding", "supported": "op"}


def _numbered_comments(name: str, lines: list[str]) -> Iterator[tuple[int, str]]:
    # ruamel refuses a tab between words, and passes over a comment after a directive.
    scanned = [re.sub(r"\t|^%(YAML|TAG) [^#]*", " ", line) for line in lines]
    try:
        tokens = list(YAML().scan("\n".join(scanned)))
    except YAMLError as error:
        raise InputError(f"{name}: its comments cannot be kept, as it is not strictly valid YAML: {error}") from None
    for token in tokens:
        after, before = token.comment or (None, None)
        for comment in filter(None, [*(before or ()), after]):
            # The comment after the `|` of a block scalar comes as bare text. Others may span lines, some of them blank.
            text, start = (comment, token) if isinstance(comment, str) else (comment.value, comment)
            indices = iter(range(start.start_mark.line, len(lines)))
            for part in re.findall("#.*", text):
                index = next(index for index in indices if scanned[index].endswith(part))
                yield index + 1, lines[index][-len(part) :].rstrip()


def comments_of(path: Path, document: Document, baseline: BaselineFile) -> Comments:
    """A comment belongs to the entry that it is in, or else to the next; those before or after all, to the file."""
    owners: dict[int, tuple[str, ...]] = {document.lines.get(("frameworks",), 0): (), sys.maxsize: ()}
    for keys, number in document.lines.items():
        match keys:
            case (_, str(framework), str(device), str(part), int(index), *_) if part in _NAMED_BY:
                entry = getattr(baseline.frameworks[framework][device], part)[index]
                owners[number] = (framework, device, getattr(entry, _NAMED_BY[part]))
    owned_lines, raw = sorted(owners), path.read_bytes()
    lines = raw.decode(json.detect_encoding(raw)).splitlines()
    comments: Comments = {}
    for number, comment in _numbered_comments(document.name, lines):
        above = lines[number - 2]
        if number - 1 in owners and lines[number - 1].startswith(" " * (len(above) - len(above.lstrip(" -")))):
            owners.setdefault(number, owners[number - 1])  # Indented like the field above it, so still in that entry.
        following = owned_lines[bisect.bisect_left(owned_lines, number)]
        comments.setdefault(owners.get(number, owners[following]), []).append(comment)
    return comments


def _inline(value: Any) -> Any:
    """`value` on one line. Text is quoted unless our reader gives it back, as it does the strategy `nan`."""
    if isinstance(value, str):
        word = re.fullmatch(r"[A-Za-z][\w .+=/-]*(?<! )", value, re.ASCII)
        plain = word and (read_scalar(value) == value or value in ("nan", "inf"))
        return value if plain else scalarstring.DoubleQuotedScalarString(value)
    if isinstance(value, float) and float(f"{value:.2g}") == value:
        return YAML().load(f"{value:.2g}")  # A loaded number keeps its spelling: 1e+09, not 1000000000.0.
    if isinstance(value, list):
        value = CommentedSeq(map(_inline, value))
        value.fa.set_flow_style()
    elif isinstance(value, dict):
        value = CommentedMap((key, _inline(item)) for key, item in value.items())
        value.fa.set_flow_style()
    return value


def _document(baseline: BaselineFile, comments: Comments) -> CommentedMap:
    """Takes each comment that it places out of `comments`. Those of a dropped entry are dropped with it."""
    frameworks: dict[str, dict[str, Any]] = {framework: {} for framework in sorted(baseline.frameworks)}
    for framework, devices in frameworks.items():
        for device, section in sorted(baseline.frameworks[framework].items()):
            devices[device] = {"accepted": _inline(section.accepted)}
            if section.own_modes:
                devices[device]["own_modes"] = _inline(section.own_modes)
            for part, name in _NAMED_BY.items():
                nodes = []
                for entry in getattr(section, part):
                    given = {"reason": ""} | entry.model_dump(exclude_defaults=True)  # An empty reason invites one.
                    node = _inline({key: given[key] for key in (name, *type(entry).model_fields) if key in given})
                    if isinstance(entry, Entry):
                        node.fa.set_block_style()
                    if lines := comments.pop((framework, device, given[name]), None):
                        node.yaml_set_start_comment("\n".join(lines), indent=8)
                    nodes.append(node)
                if nodes or part == "known":
                    devices[device][part] = nodes or None
    results = {"results": _inline(baseline.results)} if baseline.results else {}
    document = CommentedMap(schema=baseline.version, **results, frameworks=frameworks)
    document.yaml_set_start_comment("\n".join([*HEADER, *(c for c in comments.pop((), []) if c not in _HEADERS)]))
    return document


def _replace_all(texts: Mapping[Path, str]) -> None:
    """No file is replaced until all the new ones are written, so that a full disk leaves the old ones."""
    fresh = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in texts}
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            fresh[path].write_text(text, encoding="utf-8")
        for path in texts:
            fresh[path].replace(path)
    except OSError as error:
        for each in filter(Path.exists, fresh.values()):
            each.unlink()
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def write(path: Path, baseline: BaselineFile, comments: Comments, results: str = "") -> None:
    """`results` is the text of the file that the baseline names."""
    yaml, text = YAML(), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = yaml.emitter.MAX_SIMPLE_KEY_LENGTH = sys.maxsize
    yaml.dump(_document(baseline, dict(comments)), text)
    path = path.resolve()
    _replace_all({path: text.getvalue(), **({path.with_name(baseline.results): results} if results else {})})
