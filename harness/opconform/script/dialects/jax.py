"""Scripts for JAX."""

from collections.abc import Mapping

from ...dtypes import Values
from .. import literals
from ..frame import commas, packed, tupled, unpacking
from .dialect import Dialect


class Jax(Dialect):
    module = "jax"
    views = False
    key = "jax.random.key(np.random.randint(2**31))"

    def setup(self, pinned: bool) -> list[str]:
        kind, _, index = self.device.partition(":")
        device = f'"jax_default_device", jax.devices("{kind}")[{index or 0}]'
        return [
            'jax.config.update("jax_enable_x64", True)',
            'jax.config.update("jax_platforms", "cpu")' if kind == "cpu" else f"jax.config.update({device})",
            *['jax.config.update("jax_default_matmul_precision", "highest")'] * (kind != "cpu" and not self.shortcuts),
        ]

    def dtype(self, name: str) -> str:
        return f"jax.numpy.{'bool_' if name == 'bool' else name}"

    def tensor(self, values: Values) -> str:
        data = literals.array(values)
        narrowed = ".astype(jax.numpy.bfloat16)" if values.dtype.name == "bfloat16" else ""
        return f"jax.device_put({data}{narrowed})"

    def numpy(self, tensor: str, dtype: str) -> str:
        return f"np.asarray({tensor}){'.astype(np.float32)' if dtype == 'bfloat16' else ''}"

    def clone(self, tensor: str) -> str:
        return tensor

    def on_device(self, tensor: str) -> str:
        return f"{tensor}.devices() == jax.numpy.zeros(1).devices()"

    def seed(self, seed: int) -> list[str]:
        return [f"np.random.seed({seed})"]

    def _pull_back(self, function: str, weights: Mapping[str, Values], several: bool = False) -> str:
        """JAX's complex gradient is the conjugate of the reference's, for the conjugate cotangent."""
        frame = self.frame
        names = [f"{name}.conj()" if values.dtype.kind == "c" else name for name, values in weights.items()]
        pulled = f"jax.vjp({function}, {commas(frame.wrt)})[1]({(tupled if several else packed)(names)})"
        if any(frame.inputs[name].dtype.kind == "c" for name in frame.wrt):
            return f"tuple(g.conj() for g in {pulled})"
        return pulled

    def _gradients(self) -> list[str]:
        frame = self.frame
        pulled = self._pull_back("call", frame.cotangents)
        return ["", *frame.function(frame.wrt), f"def gradients({commas(frame.wrt)}):", f"    return {pulled}", ""]

    def grad(self) -> list[str]:
        frame = self.frame
        return [
            "",
            *frame.function(frame.wrt),
            f"{unpacking(frame.grads)} = {self._pull_back('call', frame.cotangents)}",
        ]

    def grad2(self) -> list[str]:
        pulled = self._pull_back("gradients", self.frame.tangents, several=True)
        return [*self._gradients(), f"{unpacking(self.frame.grads)} = {pulled}"]

    def jvp(self) -> list[str]:
        frame = self.frame
        pushed = f"jax.jvp(call, {tupled(frame.wrt)}, {tupled([*frame.tangents])})[1]"
        return ["", *frame.function(frame.wrt), f"{commas(frame.jvps)} = {pushed}"]

    def staged(self, mode: str) -> list[str]:
        frame = self.frame
        if not frame.wrt:
            return ["", *frame.function([*frame.inputs]), f"result = jax.jit(call)({commas([*frame.inputs])})"]
        # A tensor that is no argument would be a constant, which the compiler folds.
        names = commas([*frame.inputs, *frame.cotangents])
        inner = [*frame.function(frame.wrt)[:-1], f"return {self._pull_back('call', frame.cotangents)}"]
        return [
            "",
            f"def gradients({names}):",
            *(f"    {line}" for line in inner),
            "",
            f"{unpacking(frame.grads)} = jax.jit(gradients)({names})",
        ]
