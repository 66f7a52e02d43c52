"""Runs of one selection as one run: the shards of a target, and different targets."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import InputError
from . import folders
from .database import FILE, Store

Meta = dict[str, Any]
_ALIKE = ("profile", "seed", "ops", "dtypes", "modes", "forms", "checks", "cases")


def _shards(meta: Meta, target: str) -> tuple[int, list[int]]:
    """Into how many shards the target's work was split, and which of them the run holds."""
    if "merged" in meta:
        return meta["merged"][target]["of"], meta["merged"][target]["shards"]
    index, count = meta.get("shard") or (1, 1)
    return count, [index]


def missing_shards(meta: Meta) -> list[str]:
    gaps = []
    for target, held in meta.get("merged", {}).items():
        if absent := [f"{index}/{held['of']}" for index in range(1, held["of"] + 1) if index not in held["shards"]]:
            gaps.append(f"{target} is missing shard{'s' * (len(absent) > 1)} {', '.join(absent[:20])}")
    return gaps


def _brief(value: Any) -> str:
    return (",".join(value[:6]) + ",..." * (len(value) > 6) or "all") if isinstance(value, list) else str(value)


def _check_alike(first: Store, meta: Meta, store: Store, other: Meta) -> None:
    causes = [
        f"has {key} {_brief(other['selection'][key])}, not {_brief(meta['selection'][key])}"
        for key in _ALIKE
        if other["selection"][key] != meta["selection"][key]
    ]
    made = {
        "opconform": "another version of opconform",
        "specs": "other specs or references",
        "table": "other tolerances",
    }
    causes += [f"was made with {what}" for key, what in made.items() if other[key] != meta[key]]
    if causes:
        raise InputError(f"{store.folder} does not match {first.folder}: it {causes[0]}")


def _merged_meta(stores: Sequence[Store]) -> Meta:
    metas = [store.meta() for store in stores]
    merged = {key: value for key, value in metas[0].items() if key not in ("shard", "baseline", "unstable")}
    merged |= {key: {} for key in ("targets", "operators", "failures", "problems", "merged")}
    owners: dict[tuple[str, int], Path] = {}
    for store, meta in zip(stores, metas, strict=True):
        if "sweeps" in meta:
            raise InputError(f"{store.folder}: a sweep cannot be merged; `opconform report` shows it beside runs")
        _check_alike(stores[0], metas[0], store, meta)
        for key in ("operators", "failures", "problems"):
            merged[key].update(meta[key])
        for target, facts in meta["targets"].items():
            count, indices = _shards(meta, target)
            held = merged["merged"].setdefault(target, {"of": count, "shards": []})
            known = merged["targets"].setdefault(target, facts)
            earlier = next((folder for (owner, _), folder in owners.items() if owner == target), None)
            if any(known[key] != facts[key] for key in ("framework", "build", "device")):
                builds = [f"{each['framework']} {each['build']} on {each['device']}" for each in (facts, known)]
                raise InputError(f"{store.folder} does not match {earlier}: its {target} is {', not '.join(builds)}")
            if known.get("shortcuts") != facts.get("shortcuts"):
                raise InputError(f"{store.folder} does not match {earlier}: only one ran {target} with --shortcuts")
            if held["of"] != count:
                raise InputError(
                    f"{store.folder} does not match {earlier}: it is shard {indices[0]}/{count} of {target}, "
                    f"and that is one of {held['of']}"
                )
            for index in indices:
                if (target, index) in owners:
                    raise InputError(
                        f"{owners[target, index]} and {store.folder} both hold shard {index}/{count} of {target}"
                    )
                owners[target, index] = store.folder
            held["shards"] = sorted([*held["shards"], *indices])
        if not meta["finished"]:
            merged["problems"][str(store.folder)] = "that run was interrupted"
    merged["operators"] = dict(sorted(merged["operators"].items()))
    merged["started"] = min(meta["started"] for meta in metas)
    merged["finished"] = max(meta["finished"] or meta["started"] for meta in metas)
    processors = dict.fromkeys(meta["machine"]["processor"] for meta in metas)
    merged["machine"] = {**merged["machine"], "processor": "; ".join(processors)}
    return merged


def merge(runs: Sequence[Path], out: Path) -> None:
    """Raises InputError, and writes nothing, unless the runs belong together."""
    with contextlib.ExitStack() as stack:
        stores = [stack.enter_context(Store.open(run)) for run in runs]
        if any(store.folder.resolve() == out.resolve() for store in stores):
            raise InputError(f"{out}: it is one of the runs to merge; choose another --out")
        meta = _merged_meta(stores)
        folders.check_replaceable(out)
        with folders.claimed(out):
            Store.create(out, {**meta, "finished": None})
            with Store.open(out / FILE, writing=True) as merged:
                for store in stores:
                    merged.absorb(store)
                merged.record(finished=meta["finished"])
