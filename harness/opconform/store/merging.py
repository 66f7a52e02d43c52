"""Runs of one selection as one run: the shards of a target, and different targets."""

import contextlib
import uuid
from collections.abc import Sequence
from pathlib import Path

from ..errors import InputError
from ..targets.info import TargetInfo
from . import folders
from .database import FILE, Store
from .info import HeldShards, RunInfo

_ALIKE = ("workload", "profile", "seed", "programs", "ops", "dtypes", "modes", "forms", "checks", "cases")


def _brief(value: object) -> str:
    return (",".join(value[:6]) + ",..." * (len(value) > 6) or "all") if isinstance(value, tuple) else str(value)


def _mismatch(store: Store, earlier: Store, cause: str) -> InputError:
    return InputError(f"{store.folder} does not match {earlier.folder}: {cause}")


def _check_alike(first: Store, store: Store) -> None:
    if store.info.is_sweep:
        raise InputError(f"{store.folder}: a sweep cannot be merged; `opconform report` shows it beside runs")
    for key in _ALIKE:
        ours, theirs = (getattr(each.info.selection, key) for each in (store, first))
        if ours != theirs:
            raise _mismatch(store, first, f"it has {key} {_brief(ours)}, not {_brief(theirs)}")
    if difference := store.info.made_otherwise(first.info):
        raise _mismatch(store, first, f"it was made with {difference}")


def _shards_together(target: str, stores: Sequence[Store]) -> HeldShards:
    """`stores` are those that have the target."""
    first, owners = stores[0], dict[int, Store]()
    known, count = first.info.targets[target], first.info.shards_of(target).of
    for store in stores:
        info, held = store.info.targets[target], store.info.shards_of(target)
        builds = [f"{each.framework} {each.build} on {each.device}" for each in (info, known)]
        if builds[0] != builds[1]:
            raise _mismatch(store, first, f"its {target} is {', not '.join(builds)}")
        if known.shortcuts != info.shortcuts:
            raise _mismatch(store, first, f"only one ran {target} with --shortcuts")
        if held.of != count:
            raise _mismatch(
                store, first, f"it is shard {held.shards[0]}/{held.of} of {target}, and that is one of {count}"
            )
        for index in held.shards:
            if index in owners:
                raise InputError(
                    f"{owners[index].folder} and {store.folder} both hold shard {index}/{count} of {target}"
                )
            owners[index] = store
    return HeldShards(of=count, shards=sorted(owners))


def _target_together(target: str, stores: Sequence[Store]) -> TargetInfo:
    first, *others = (store.info.targets[target] for store in stores)
    return first.with_instruction_sets_of(others)


def _merged_info(stores: Sequence[Store]) -> RunInfo:
    for store in stores:
        _check_alike(stores[0], store)
    infos = [store.info for store in stores]
    names = dict.fromkeys(name for info in infos for name in info.targets)
    having = {name: [store for store in stores if name in store.info.targets] for name in names}
    interrupted = {str(store.folder): "that run was interrupted" for store in stores if not store.info.finished}
    interrupted |= {
        str(store.folder): f"it is out of date; a run that was to replace it at {store.info.superseded} stored nothing"
        for store in stores
        if store.info.superseded
    }
    processors = dict.fromkeys(info.machine.processor for info in infos)
    return infos[0].but(
        started=min(info.started for info in infos),
        finished=max(info.finished or info.started for info in infos),
        machine=infos[0].machine.but(processor="; ".join(processors)),
        operators=dict(sorted({op: each for info in infos for op, each in info.operators.items()}.items())),
        targets={name: _target_together(name, owners) for name, owners in having.items()},
        failures={text: why for info in infos for text, why in info.failures.items()},
        problems={op: why for info in infos for op, why in info.problems.items()} | interrupted,
        merged={name: _shards_together(name, owners) for name, owners in having.items()},
        shard=None,
        id=uuid.uuid4().hex,
        superseded="",
        baseline=None,
        accepted_results={},
        missing_targets=[],
        unstable=[],
    )


def merge(runs: Sequence[Path], claim: folders.FolderClaim) -> Path:
    """Raises InputError, and writes nothing, unless the runs belong together."""
    with contextlib.ExitStack() as stack:
        stores = [stack.enter_context(Store.open(run)) for run in runs]
        if claim.folder and any(store.folder.resolve() == claim.folder.resolve() for store in stores):
            raise InputError(f"{claim.folder}: it is one of the runs to merge; choose another --out")
        info, out = _merged_info(stores), claim.take()
        Store.create(out, info.but(finished=None))
        with Store.open(out / FILE, writing=True) as merged:
            for store in stores:
                merged.add_run(store)
            merged.update_info(finished=info.finished)
    return out
