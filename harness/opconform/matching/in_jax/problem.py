"""A kernel and a definition that are written for JAX."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import numpy as np

from ...errors import Incomplete
from ..arithmetic import Arithmetic, ArrayOps
from ..formats import is_continuous
from ..problem import (
    ArrayName,
    ArrayRole,
    CallResults,
    Function,
    Gradients,
    Input,
    Layout,
    MatchTrial,
    Returned,
    Signature,
)
from ..structure import argument_names, named_outputs
from .arrays import Array, JaxOps, enable_x64
from .evaluation import JaxprEvaluation, wide_value

Arrays = dict[str, Array]


def _is_array(value: Any) -> bool:
    """A random key is passed as it is."""
    return isinstance(value, (jax.Array, np.ndarray)) and not jax.dtypes.issubdtype(value.dtype, jax.dtypes.prng_key)


def _named(outputs: Mapping[str, Any], gradients: Mapping[str, Any]) -> dict[ArrayName, Any]:
    named = {ArrayName(ArrayRole.OUTPUT, path): each for path, each in outputs.items()}
    return named | {ArrayName(ArrayRole.GRADIENT, name): each for name, each in gradients.items()}


class JaxProblem:
    has_strides = False

    def __init__(self, kernel: Function, definition: Function, arguments: Sequence[Any]) -> None:
        self.ops: ArrayOps = JaxOps()
        self.kernel, self.definition = kernel, definition
        self.parameters: Mapping[str, str] = {}
        names = argument_names(definition, len(arguments))
        leaves, self._structure = jax.tree_util.tree_flatten_with_path(tuple(arguments))
        self._leaves = {names[path[0].idx] + jax.tree_util.keystr(path[1:]): leaf for path, leaf in leaves}
        self.inputs: Sequence[Input] = [
            Input(name, np.array(leaf))
            for name, leaf in self._leaves.items()
            if isinstance(leaf, jax.Array) and _is_array(leaf)
        ]
        self._traced: dict[object, tuple[Any, Any]] = {}

    def _on_device(self, name: str, values: np.ndarray) -> Array:
        """A copy, which the kernel may donate. At another size, an array may no longer divide among its devices."""
        example = self._leaves[name]
        if not example.committed:
            return jax.numpy.array(values)
        return jax.device_put(
            values.copy(), example.sharding if values.shape == example.shape else min(example.devices(), key=str)
        )

    def _arrays(self, trial: MatchTrial) -> Arrays:
        return {name: self._on_device(name, values) for name, values in trial.values.items()}

    def _forward(self, function: Function, arrays: Arrays) -> Arrays:
        returned = function(*jax.tree.unflatten(self._structure, (self._leaves | arrays).values()))
        return {path: jax.numpy.asarray(each) for path, each in named_outputs(returned, _is_array).items()}

    def _with_gradients(
        self, function: Function, arrays: Arrays, gradients: Gradients | None, cotangent: Callable[[str, Array], Array]
    ) -> tuple[Arrays, Arrays]:
        if not gradients:
            return self._forward(function, arrays), {}

        def split_outputs(chosen: Arrays) -> tuple[Arrays, Arrays]:
            outputs = self._forward(function, arrays | chosen)
            return {path: each for path, each in outputs.items() if path in gradients.of}, outputs

        chosen, pull_back, outputs = jax.vjp(
            split_outputs, {name: arrays[name] for name in gradients.wrt}, has_aux=True
        )
        return outputs, pull_back({path: cotangent(path, each) for path, each in chosen.items()})[0]

    def call(
        self, function: Function, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, layout: Layout
    ) -> CallResults:
        def cotangent(path: str, output: Array) -> Array:
            return jax.numpy.array(trial.cotangent(path, output.shape, output.dtype.name))

        results = _named(*self._with_gradients(function, self._arrays(trial), gradients, cotangent))
        return CallResults({name: Returned(np.array(each), each.dtype.name) for name, each in results.items()})

    def _jaxpr(self, trial: MatchTrial, gradients: Gradients | None) -> tuple[Any, Any]:
        """Of the inputs and the cotangents, each by name; and the shapes of its outputs and its gradients."""
        key = tuple(values.shape for values in trial.values.values()), gradients is not None
        if key not in self._traced:
            arrays = {name: jax.ShapeDtypeStruct(each.shape, each.dtype) for name, each in trial.values.items()}
            cotangents = {path: self._jaxpr(trial, None)[1][0][path] for path in gradients.of} if gradients else {}

            def traced(arrays: Arrays, cotangents: Arrays) -> tuple[Arrays, Arrays]:
                return self._with_gradients(self.definition, arrays, gradients, lambda path, _: cotangents[path])

            try:
                self._traced[key] = jax.make_jaxpr(traced, return_shape=True)(arrays, cotangents)
            except (jax.errors.JAXTypeError, jax.errors.JAXIndexError) as error:
                raise Incomplete(
                    f"the definition cannot be traced, as by jax.jit: {str(error).splitlines()[0]}"
                ) from error
        return self._traced[key]

    def signature(self, trial: MatchTrial, wrt: Sequence[str] = ()) -> Signature:
        dtypes = {path: each.dtype.name for path, each in self._jaxpr(trial, None)[1][0].items()}
        return Signature(dtypes, [path for path, dtype in dtypes.items() if is_continuous(dtype)], ())

    def evaluate(
        self, trial: MatchTrial, written: Sequence[str], gradients: Gradients | None, arithmetic: Arithmetic
    ) -> CallResults:
        jaxpr, shapes = self._jaxpr(trial, gradients)
        outputs, arrays = shapes[0], self._arrays(trial)
        paths = sorted(gradients.of) if gradients else ()
        cotangents = [trial.cotangent(path, outputs[path].shape, outputs[path].dtype.name) for path in paths]
        # The jaxpr was traced under the caller's setting, so its dtypes are those that the caller gets.
        with enable_x64(True), jax.debug_nans(False):
            arguments = [*map(wide_value, jax.tree.leaves(arrays)), *(wide_value(each, True) for each in cotangents)]
            results = JaxprEvaluation(arithmetic).run(jaxpr, arguments)
        returned = [Returned(np.asarray(each.values), each.dtype) for each in results]
        return CallResults(_named(*jax.tree.unflatten(jax.tree.structure(shapes), returned)))
