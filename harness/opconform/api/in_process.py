"""A callable as a target. It runs in this process, since a closure or a compiled kernel cannot be sent to another."""

import importlib
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from opconform_worker import Adapter, Array
from opconform_worker.adapter import declared_lacks
from opconform_worker.execute import Executor
from opconform_worker.protocol import Reply, Task

from .. import dtypes
from ..errors import Incomplete, InputError, unknown
from ..targets import device_errors, lacks
from ..targets.frameworks import AdapterInfo, frameworks
from ..targets.info import TargetInfo
from ..targets.launch import RunningTarget
from ..targets.target import Target

#: The name that the callable has in its call.
KERNEL = "kernel"


class _Arrays(Adapter):
    name = "numpy"

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        return {name: dtypes.numpy_dtype(name) for name in dtypes.NAMES}

    def tensor(self, array: Array) -> Any:
        return np.array(dtypes.from_wire(array), order="C")

    def array(self, tensor: Any) -> Array:
        if not isinstance(tensor, np.ndarray):
            raise TypeError(
                f"the callable gave a {type(tensor).__name__}; say which framework it takes, with framework="
            )
        return dtypes.to_wire(tensor.copy())

    def empty(self, like: Array) -> Any:
        return np.empty(like.data.shape, dtypes.numpy_dtype(like.dtype))

    def expand(self, tensor: Any, shape: Sequence[int]) -> Any:
        return np.broadcast_to(tensor, shape)

    def seed(self, seed: int) -> None:
        np.random.seed(seed)


def adapter_of(framework: str | Adapter) -> Adapter:
    if isinstance(framework, Adapter):
        return framework
    bundled = [name for name, known in frameworks().items() if not known.file]
    if framework == "numpy":
        return _Arrays()
    if framework not in bundled:
        raise InputError(unknown("framework", framework, ["numpy", *bundled]))
    members = vars(importlib.import_module(f"opconform_worker.adapters.{framework}")).values()
    return next(item() for item in members if isinstance(item, type) and getattr(item, "name", "") == framework)  # type: ignore[no-any-return]


class _InProcessWorker:
    def __init__(self, executor: Executor) -> None:
        self.executor, self.confirmed = executor, set[tuple[str, ...]]()

    def run(self, tasks: Sequence[Task]) -> list[Reply]:
        return list(map(self._run_one, tasks))

    def _run_one(self, task: Task) -> Reply:
        with np.errstate(all="ignore"), self.executor.adapter.without_fallback():
            reply = self.executor.run(task)
        return device_errors.marked_if_full(reply) if self.executor.asynchronous else reply

    def close(self) -> None:
        """The process is the caller's."""


def target(function: Callable[..., Any], name: str, adapter: Adapter, device: str) -> RunningTarget:
    """One whose only API is `kernel.NAME`. The process's settings, such as TF32, stay as the caller has them."""
    try:
        namespace = adapter.load(["eager"]) | {KERNEL: SimpleNamespace(**{name: function})}
        adapter.select(device)
    except Exception as error:
        raise Incomplete(f"{adapter.name} cannot be used on {device}: {error}") from error
    described = Target(name, AdapterInfo(KERNEL, KERNEL, "", (), ""), device=device)
    worker = _InProcessWorker(Executor(adapter, namespace, asynchronous=device != "cpu"))
    info = TargetInfo(framework=adapter.name, version="0", lacks=lacks.reasons(adapter.name, declared_lacks(adapter)))
    return RunningTarget(name, described, info, lambda: worker, worker, may_be_forward_only=True)
