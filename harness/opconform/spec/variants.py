"""A variant is a spec with some keys replaced. It has cases and calls of its own, under the operator's name."""

from collections.abc import Collection, Mapping
from typing import Any

from .model import as_list
from .reading import Document, Key

#: A variant adds to these, or replaces single entries. It replaces any other key as a whole.
_MERGED = ("args", "dims", "conventions", "skip")
#: These speak of the spec's own arguments and shapes, which a variant may have changed.
_NOT_INHERITED = ("variants", "shapes", "real_sizes", "long_broadcasts", "invalid", "examples")


def _without_nulls(entries: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value is not None}


def _with_inherited_dtypes(args: Mapping[str, Any], inherited: Mapping[str, Any]) -> dict[str, Any]:
    stated = {name: {"dtypes": arg["dtypes"]} for name, arg in inherited.items() if arg and "dtypes" in arg}
    return {name: {**stated.get(name, {}), **(arg or {})} for name, arg in args.items()}


def _conventions_for(frameworks: Collection[str], conventions: Mapping[str, Any]) -> dict[str, Any]:
    """Without the frameworks that the variant has no calls for, such as one that a calls file has added."""
    kept = {}
    for name, convention in conventions.items():
        named = as_list(convention.get("frameworks") or [])
        if not named:
            kept[name] = convention
        elif present := [framework for framework in named if framework in frameworks]:
            kept[name] = {**convention, "frameworks": present}
    return kept


def variant_document(base: Document, name: str) -> Document:
    """The variant as a whole spec, whose mistakes are reported at their lines in the file."""
    own = {key: value for key, value in base.data["variants"][name].items() if key != "when"}
    data = {key: value for key, value in base.data.items() if key not in _NOT_INHERITED}
    data["conventions"] = _conventions_for(own["calls"], data.get("conventions", {}))
    replaced: list[tuple[Key, ...]] = []
    for key, value in own.items():
        if key in _MERGED and isinstance(value, dict):
            entries = {**data.get(key, {}), **value}
            data[key] = {entry: each for entry, each in entries.items() if each is not None or entry not in value}
            replaced += [(key, entry) for entry in value]
        else:
            data[key] = value
            replaced.append((key,))
    data["args"] = _with_inherited_dtypes(data["args"], base.data["args"])
    origins = {path: (base, ("variants", name, *path)) for path in replaced}
    return Document(base.name, _without_nulls(data), base.lines, {**origins, (): (base, ())})
