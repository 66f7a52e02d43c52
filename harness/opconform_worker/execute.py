"""Carry out one task on an adapter, and say what happened."""

from __future__ import annotations

import contextlib
import importlib
import traceback
from collections.abc import Sequence
from types import ModuleType
from typing import Any, Callable, Optional

import numpy as np

from . import views
from .adapter import OPTIONAL_DTYPES, Adapter, Function, NotRun, Staged, Tensor, Unsupported, from_numpy, listed
from .program import Program, statements_in
from .protocol import Array, Reply, Status, Task

MESSAGE_LIMIT = 600
_MOST_GRAPHS = 256
_NOT_TENSORS = (bool, int, float, complex, np.generic, np.ndarray)
Outputs = tuple[Optional[Array], ...]


class NoSuchApi(Unsupported):
    """The dotted name of the call leads nowhere."""


class WrongDevice(Exception):
    """A result does not lie on the target's device."""


def storable(message: str) -> str:
    """An exception's text may hold bytes that are no characters."""
    return message.encode(errors="backslashreplace").decode()


def _bits(arrays: Outputs) -> list[bytes | None]:
    return [None if array is None else array.data.tobytes() for array in arrays]


def _suspects(task: Task) -> tuple[int, ...]:
    """The calls of a joint graph that the exception in hand points to."""
    named = statements_in(traceback.format_exc()) if task.output_counts else ()
    return tuple(call for call in range(len(task.output_counts)) if call in named)


class Executor:
    """An `asynchronous` device is waited for, may be left broken by a fault, and need not repeat its results."""

    def __init__(self, adapter: Adapter, namespace: dict[str, Any], asynchronous: bool = False) -> None:
        self.adapter = adapter
        self.asynchronous = asynchronous
        self.namespace = {"key": adapter.key, **namespace}
        self.lacking_dtypes = [name for name in OPTIONAL_DTYPES if name not in namespace]
        self.programs: dict[tuple[Any, ...], Program] = {}
        self.graphs: dict[tuple[Any, ...], Staged] = {}
        self.known_apis = {""}
        self._returned_none = False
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
        reply = self._attempt(task)
        return reply._replace(message=storable(reply.message)) if reply.message else reply

    def _attempt(self, task: Task) -> Reply:
        try:
            reply = self._run_once(task)
            if self.asynchronous and task.seed is None and task.check != "raises":
                second = self._run_once(task).outputs
                if _bits(second) != _bits(reply.outputs):
                    return reply._replace(second_outputs=second)
            return reply
        except NotRun as reason:
            return Reply(Status.MODE_NOT_USED, message=str(reason), suspects=reason.calls)
        except NoSuchApi as api:
            return Reply(Status.NO_SUCH_API, message=str(api))
        except Unsupported as reason:
            return Reply(Status.UNSUPPORTED, message=str(reason), suspects=_suspects(task))
        except WrongDevice:
            return Reply(Status.WRONG_DEVICE)
        except Exception as error:
            return self._raised(error)._replace(suspects=_suspects(task))

    def _raised(self, error: Exception) -> Reply:
        name = type(error).__name__
        try:
            message = f"{name}: {' '.join(self.adapter.explain(error).split())}"[:MESSAGE_LIMIT]
            missing = self.adapter.is_missing(error)
        except UnicodeError:
            message, missing = f"{name}: {error.args!r}"[:MESSAGE_LIMIT], False
        if self.asynchronous and (lasting := self._lasting_error()):
            # A library may only say that its call failed, where the device says why.
            if lasting[:80] not in message:
                message = f"{message[: MESSAGE_LIMIT // 2]}; then {lasting}"[:MESSAGE_LIMIT]
            return Reply(Status.RAISED, message=message, context_broken=True)
        return Reply(Status.UNSUPPORTED if missing else Status.RAISED, message=message)

    def _lasting_error(self) -> str:
        """Empty unless the device's context is broken. The first wait may only bring up a fault that was on its way."""
        for _ in range(2):
            try:
                self.adapter.synchronise()
                return ""
            except Exception as error:
                said = " ".join(self.adapter.explain(error).split()) or type(error).__name__
        return said

    def _run_once(self, task: Task) -> Reply:
        self._require_dtypes(task)
        inputs = self._inputs(task)
        if task.api not in self.known_apis:
            self._look_up_api(task, inputs)
        check = self.checks[task.check] if task.mode == "eager" else self._staged
        self._returned_none = False
        if task.kernel or (task.api in self.adapter.chooses_kernels and task.mode == "eager"):
            with self.adapter.using_kernel(task.kernel) as used:
                reply = check(task, self._program(task), inputs)
            reply = reply._replace(kernel=", ".join(dict.fromkeys(used)))
        else:
            reply = check(task, self._program(task), inputs)
        if task.read_back:
            reply = reply._replace(read_back=tuple(self.adapter.array(inputs[position]) for position in task.read_back))
        return reply._replace(returns_none=True) if self._returned_none else reply

    def _require_dtypes(self, task: Task) -> None:
        """An adapter that does not know a dtype would take its bits for integers."""
        for name in self.lacking_dtypes:
            if name in f"{task.statements}{task.text}" or any(array.dtype == name for array in task.inputs):
                raise Unsupported(f"the adapter for {self.adapter.name} has no {name}")

    def _inputs(self, task: Task) -> list[Tensor]:
        if any(task.layouts) and self.adapter.views:
            return [views.build(self.adapter, array, layout) for array, layout in zip(task.inputs, task.layouts)]
        return self._tensors(task.inputs)

    def _tensors(self, arrays: Sequence[Array]) -> list[Tensor]:
        return list(map(self.adapter.tensor, arrays))

    def _program(self, task: Task) -> Program:
        key = (task.statements, task.text, task.params, task.differentiated, task.dynamic)
        program = self.programs.get(key)
        if program is None:
            chosen = ", ".join(f"results_[{position:d}]" for position in task.differentiated)
            body = [f"results_ = {task.text}", f"return {chosen}"] if chosen else [f"return {task.text}"]
            program = Program(
                list(task.params), [*task.statements, *body], self.namespace, task.dynamic, task.output_counts
            )
            self.programs[key] = program
        return program

    def _look_up_api(self, task: Task, inputs: Sequence[Tensor]) -> None:
        """Before the call, so that its absence is not mistaken for an error inside it."""
        root, *names = task.api.split(".")
        owner = inputs[task.params.index(root)] if root in task.params else self.namespace.get(root)
        for name in names:
            if isinstance(owner, ModuleType) and not hasattr(owner, name):
                with contextlib.suppress(ImportError):
                    importlib.import_module(f"{owner.__name__}.{name}")
            if not hasattr(owner, name):
                raise NoSuchApi(task.api)
            owner = getattr(owner, name)
            if isinstance(owner, ModuleType) and owner.__name__.split(".")[0] != root:
                raise NoSuchApi(f"{task.api} leads out of {root}, to the module {owner.__name__}")
        self.known_apis.add(task.api)

    def _read(self, results: Any) -> Outputs:
        if self.asynchronous:
            self.adapter.synchronise()
        return tuple(map(self._read_one, listed(results)))

    def _read_one(self, result: Any) -> Array | None:
        if result is None:
            return None
        if isinstance(result, _NOT_TENSORS):
            return from_numpy(np.array(result))
        if not self.adapter.on_device(result):
            raise WrongDevice
        return self.adapter.array(result)

    def _overwritten(self, task: Task, inputs: Sequence[Tensor]) -> tuple[str, ...]:
        adapter, names = self.adapter, []
        for position in task.unchanged:
            given, now = task.inputs[position], adapter.array(inputs[position]).data.tobytes()
            # Conversion alone may change a NaN's payload.
            if now != given.data.tobytes() and now != adapter.array(adapter.tensor(given)).data.tobytes():
                names.append(task.params[position])
        return tuple(names)

    def _call(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Any:
        """An in-place call that returns nothing stands for the tensor that it wrote."""
        result = program.function(*inputs)
        if result is None and task.written is not None:
            self._returned_none = True
            return inputs[task.written]
        return result

    def _output(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        if task.seed is not None:
            self.adapter.seed(task.seed)
        result = self._call(task, program, inputs)
        reply = Reply(Status.OK, self._read(result), "", self._overwritten(task, inputs))
        if task.written is None:
            return reply
        written = inputs[task.written]
        returns_written = bool(reply.outputs and self.adapter.same(listed(result)[0], written))
        return reply._replace(written=self.adapter.array(written), returns_written=returns_written)

    def _layout(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        """For `doctor`: the first input as it was built."""
        has_views = bool(self.adapter.views)
        contiguous = self.adapter.contiguous(inputs[0]) if has_views else None
        contiguous = None if contiguous is None else bool(contiguous)
        return Reply(Status.OK, self._read(inputs[0]), contiguous=contiguous, has_views=has_views)

    def _distribution(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        """Three draws: under the seed, the one after it, and under the seed again."""
        assert task.seed is not None
        draws = []
        for reseed in (True, False, True):
            fresh = self._inputs(task)
            if reseed:
                self.adapter.seed(task.seed)
            draws.append(next(iter(self._read(self._call(task, program, fresh))), None))
        return Reply(Status.OK, tuple(draws))

    def _partial(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> tuple[Function, list[Tensor]]:
        """The call as a function of the differentiated inputs alone, and those inputs."""

        def function(*chosen: Tensor) -> Any:
            arguments = list(inputs)
            for position, tensor in zip(task.wrt, chosen):
                arguments[position] = tensor
            if task.written is not None:
                arguments[task.written] = self.adapter.clone(arguments[task.written])
            return self._call(task, program, arguments)

        return function, [inputs[position] for position in task.wrt]

    def _grad(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        function, chosen = self._partial(task, program, inputs)
        return Reply(Status.OK, self._read(self.adapter.grad(function, chosen, self._tensors(task.cotangents))))

    def _grad2(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        function, chosen = self._partial(task, program, inputs)
        cotangents, tangents = self._tensors(task.cotangents), self._tensors(task.tangents)
        second = self._read(self.adapter.grad2(function, chosen, cotangents, tangents))
        if None not in second:
            return Reply(Status.OK, second)
        # A gradient that comes without complaint but is a constant counts as one in the user's loss too.
        first = self._read(self.adapter.grad(function, chosen, cotangents))
        zeros = [each and Array(each.dtype, np.zeros_like(each.data)) for each in first]
        return Reply(Status.OK, tuple(each or zero for each, zero in zip(second, zeros)), constant_gradient=True)

    def _jvp(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        # Inputs come in the order of the parameters, and tangents in that of `wrt`.
        tangents = dict(zip(task.wrt, self._tensors(task.tangents)))
        order = sorted(tangents)
        bound = program.bind({name: inputs[i] for i, name in enumerate(program.params) if i not in tangents})
        results = self.adapter.jvp(bound, [inputs[i] for i in order], [tangents[i] for i in order])
        return Reply(Status.OK, self._read(results))

    def _staged(self, task: Task, program: Program, inputs: Sequence[Tensor]) -> Reply:
        key: tuple[object, ...] = task.graph
        if not task.output_counts:
            # A call that is made alone must not meet a graph that was built for other sizes.
            key += tuple(array.data.shape for array in task.inputs)
        if key not in self.graphs:
            if len(self.graphs) == _MOST_GRAPHS:
                del self.graphs[next(iter(self.graphs))]
            self.graphs[key] = self.adapter.stage(task.mode, program, list(task.inputs), list(task.wrt))
        outputs = self._read(self.graphs[key](inputs, self._tensors(task.cotangents)))
        return Reply(Status.OK, outputs, overwritten=self._overwritten(task, inputs))
