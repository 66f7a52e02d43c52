"""Carry out one task on an adapter, and say what happened."""

from __future__ import annotations

import contextlib
import importlib
from collections.abc import Sequence
from types import ModuleType
from typing import Any, Callable

import numpy as np

from .adapter import Adapter, Function, NotRun, Staged, Tensor, Unsupported, listed
from .program import Program
from .wire import Array

Task = dict[str, Any]
Reply = dict[str, Any]
MESSAGE_LIMIT = 600
_PLAIN = (bool, int, float, complex, np.generic, np.ndarray)


class Misplaced(Exception):
    """A result does not lie on the target's device."""


def _bits(arrays: Sequence[Array | None]) -> list[bytes | None]:
    return [None if array is None else array.data.tobytes() for array in arrays]


class Executor:
    """An `asynchronous` device is waited for, may be left broken by a fault, and need not repeat its results."""

    def __init__(self, adapter: Adapter, namespace: dict[str, Any], asynchronous: bool = False) -> None:
        self.adapter = adapter
        self.asynchronous = asynchronous
        self.namespace = {"key": adapter.key, **namespace}
        self.programs: dict[tuple[Any, ...], Program] = {}
        self.graphs: dict[tuple[Any, ...], Staged] = {}
        self.resolved = {""}
        self.checks: dict[str, Callable[[Task, Program, Sequence[Tensor]], Reply]] = {
            "output": self._output,
            "raises": self._output,
            "layout": self._layout,
            "distribution": self._distribution,
            "grad": self._grad,
            "grad2": self._grad2,
            "jvp": self._jvp,
        }

    def run(self, task: Task) -> Reply:
        try:
            reply = self._once(task)
            if self.asynchronous and task["seed"] is None and task["check"] != "raises":
                again = self._once(task)["outputs"]
                if _bits(again) != _bits(reply["outputs"]):
                    reply["again"] = again
            return reply
        except NotRun as reason:
            return {"status": "not_run", "message": str(reason)}
        except Unsupported as reason:
            return {"status": "unsupported", "message": str(reason)}
        except Misplaced as reason:
            return {"status": "misplaced", "message": str(reason)}
        except Exception as error:
            message = f"{type(error).__name__}: {' '.join(self.adapter.explain(error).split())}"[:MESSAGE_LIMIT]
            if self.asynchronous and self._poisoned():
                return {"status": "raised", "message": message, "poisoned": True}
            return {"status": "unsupported" if self.adapter.is_missing(error) else "raised", "message": message}

    def _once(self, task: Task) -> Reply:
        inputs = self._inputs(task)
        if task["api"] not in self.resolved:
            self._resolve(task, inputs)
        check = self.checks[task["check"]] if task["mode"] == "eager" else self._staged
        reply = check(task, self._program(task), inputs)
        reply["status"] = "ok"
        return reply

    def _inputs(self, task: Task) -> list[Tensor]:
        if any(task["layouts"]):
            return list(map(self._build, task["inputs"], task["layouts"]))
        return list(map(self.adapter.tensor, task["inputs"]))

    def _poisoned(self) -> bool:
        """The first wait may only bring up a fault that was still on its way."""
        for _ in range(2):
            with contextlib.suppress(Exception):
                self.adapter.synchronise()
                return False
        return True

    def _program(self, task: Task) -> Program:
        """`picks` has the places of the results that are wanted, if not all are."""
        key = (task["text"], *task["params"], *task["picks"])
        program = self.programs.get(key)
        if program is None:
            picked = ", ".join(f"results_[{place:d}]" for place in task["picks"])
            body = [f"results_ = {task['text']}", f"return {picked}"] if picked else [f"return {task['text']}"]
            program = self.programs[key] = Program(task["params"], body, self.namespace)
        return program

    def _resolve(self, task: Task, inputs: Sequence[Tensor]) -> None:
        """Find the API before the call, so that its absence is not mistaken for an error inside it."""
        path = task["api"]
        root, *names = path.split(".")
        owner = inputs[task["params"].index(root)] if root in task["params"] else self.namespace.get(root)
        for name in names:
            if isinstance(owner, ModuleType) and not hasattr(owner, name):
                try:
                    importlib.import_module(f"{owner.__name__}.{name}")
                except ImportError:
                    raise Unsupported(f"no such API: {path}") from None
            if not hasattr(owner, name):
                raise Unsupported(f"no such API: {path}")
            owner = getattr(owner, name)
            if isinstance(owner, ModuleType) and owner.__name__.split(".")[0] != root:
                raise Unsupported(f"no such API: {path} leads out of {root}, to the module {owner.__name__}")
        self.resolved.add(path)

    def _build(self, array: Array, layout: str) -> Tensor:
        """A tensor with the array's values. Views are taken inside the framework, since conversion may copy."""
        adapter, data = self.adapter, array.data
        if not layout or not adapter.views:
            return adapter.tensor(array)
        if layout == "uninitialised":
            return adapter.empty(array)
        if layout == "conjugated":
            return adapter.conjugated(array)
        if layout in ("transposed", "channels_last"):
            axes = list(range(data.ndim))
            order = [*axes[:-2], axes[-1], axes[-2]] if layout == "transposed" else [0, *axes[2:], 1]
            stored = adapter.tensor(Array(array.dtype, data.transpose(order)))
            return adapter.permute(stored, [order.index(axis) for axis in axes])
        if layout == "stepped":
            # The gaps hold other values of the same array, so that ignoring the stride gives a wrong result.
            gaps = np.roll(data, 1)
            wide = np.stack([gaps, data], axis=-1).reshape((*data.shape[:-1], -1))
            return adapter.tensor(Array(array.dtype, wide))[..., 1::2]
        return adapter.expand(adapter.tensor(Array(array.dtype, data[:1])), data.shape)

    def _tensors(self, arrays: Sequence[Array]) -> list[Tensor]:
        return [self.adapter.tensor(array) for array in arrays]

    def _read(self, results: Any) -> list[Array | None]:
        if self.asynchronous:
            self.adapter.synchronise()
        arrays: list[Array | None] = []
        for result in listed(results):
            if result is None:
                arrays.append(None)
            elif isinstance(result, _PLAIN):
                data = np.array(result)
                arrays.append(Array(data.dtype.name, data))
            elif self.adapter.on_device(result):
                arrays.append(self.adapter.array(result))
            else:
                raise Misplaced("a result lies on another device than the target's")
        return arrays

    def _observed(self, task: Task, inputs: Sequence[Tensor], results: Any) -> Reply:
        """The outputs, and the names of the inputs that the call has `changed`, if any."""
        reply: Reply = {"outputs": self._read(results)}
        adapter = self.adapter
        for position in task["guarded"]:
            if task["layouts"][position] == "uninitialised":
                continue
            given, now = task["inputs"][position], adapter.array(inputs[position]).data.tobytes()
            # Conversion alone may change a NaN's payload.
            if now != given.data.tobytes() and now != adapter.array(adapter.tensor(given)).data.tobytes():
                reply.setdefault("changed", []).append(task["params"][position])
        return reply

    def _output(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        if task["seed"] is not None:
            self.adapter.seed(task["seed"])
        result = program.function(*inputs)
        reply = self._observed(task, inputs, result)
        if task["writes"] is not None:
            written = inputs[task["writes"]]
            reply["written"] = self.adapter.array(written)
            reply["same"] = result is not None and self.adapter.same(listed(result)[0], written)
        return reply

    def _layout(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        """For `doctor`: the first input as it was built."""
        contiguous = self.adapter.contiguous(inputs[0]) if self.adapter.views else None
        return {"outputs": self._read(inputs[0]), "contiguous": contiguous, "views": self.adapter.views}

    def _distribution(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        """Three draws: under the seed, the one after it, and under the seed again."""
        draws = []
        for reseed in (True, False, True):
            fresh = self._inputs(task)
            if reseed:
                self.adapter.seed(task["seed"])
            draws.append(self._read(program.function(*fresh))[0])
        return {"outputs": draws}

    def _partial(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> tuple[Function, list[Tensor]]:
        """The call as a function of the differentiated inputs alone."""
        wrt, writes, clone = task["wrt"], task["writes"], self.adapter.clone

        def function(*chosen: Tensor) -> Any:
            arguments = list(inputs)
            for position, tensor in zip(wrt, chosen):
                arguments[position] = tensor
            if writes is not None:
                arguments[writes] = clone(arguments[writes])
            return program.function(*arguments)

        return function, [inputs[position] for position in wrt]

    def _grad(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        function, chosen = self._partial(task, program, inputs)
        return {"outputs": self._read(self.adapter.grad(function, chosen, self._tensors(task["cotangents"])))}

    def _grad2(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        function, chosen = self._partial(task, program, inputs)
        cotangents, tangents = self._tensors(task["cotangents"]), self._tensors(task["tangents"])
        second = self._read(self.adapter.grad2(function, chosen, cotangents, tangents))
        if any(each is None for each in second):
            # A gradient that comes without complaint but is a constant counts as one in the user's loss too.
            first = self._read(self.adapter.grad(function, chosen, cotangents))
            zeros = [each and Array(each.dtype, np.zeros_like(each.data)) for each in first]
            second = [zero if each is None else each for each, zero in zip(second, zeros)]
            return {"outputs": second, "constant": True}
        return {"outputs": second}

    def _jvp(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        # Inputs come in the order of the parameters, and tangents in that of `wrt`.
        tangents = dict(zip(task["wrt"], self._tensors(task["tangents"])))
        order = sorted(tangents)
        bound = program.bind({name: inputs[i] for i, name in enumerate(program.params) if i not in tangents})
        results = self.adapter.jvp(bound, [inputs[i] for i in order], [tangents[i] for i in order])
        return {"outputs": self._read(results)}

    def _staged(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        signature = [(array.dtype, array.data.shape) for array in task["inputs"]]
        key = (task["mode"], program.source, *signature, *task["layouts"], *task["wrt"])
        if key not in self.graphs:
            self.graphs[key] = self.adapter.stage(task["mode"], program, task["inputs"], task["wrt"])
        return self._observed(task, inputs, self.graphs[key](inputs, self._tensors(task["cotangents"])))
