"""Runs in a framework's interpreter: makes the calls in a file, one on each line, and pickles their values.

In a line, f(2, 3) is a float32 tensor of that shape, h(...) a float16 one, p(...) a positive one, b(...) a boolean
one, and i(5, 2, 3) has indices below 5. For torch it also keeps the ATen calls of each line and of its gradient.
"""

import ast
import importlib
import pickle
import sys
from functools import reduce

import numpy as np

FRAMEWORK = sys.argv[1]
framework = importlib.import_module(FRAMEWORK)
IS_TORCH = FRAMEWORK == "torch"
rng = np.random.default_rng(0)


def tensor(values, dtype=None):
    values = np.array(values, dtype)
    return framework.from_numpy(values) if IS_TORCH else framework.to_tensor(values)


class Indices:
    def __getitem__(self, index):
        return index if isinstance(index, tuple) else (index,)


SCOPE = {
    FRAMEWORK: framework,
    "F": framework.nn.functional,
    "aten": IS_TORCH and framework.ops.aten,
    "s": Indices(),
    "t": tensor,
    "f": lambda *shape: tensor(rng.normal(size=shape), "float32"),
    "h": lambda *shape: tensor(rng.normal(size=shape), "float16"),
    "p": lambda *shape: tensor(rng.uniform(0.1, 0.9, shape), "float32"),
    "b": lambda *shape: tensor(rng.random(shape) < 0.6),
    "i": lambda bound, *shape: tensor(rng.integers(0, bound, shape)),
}


def plain(value):
    """As a workload has it, but a tensor is a dictionary that also holds its values."""
    if isinstance(value, framework.Tensor):
        dense = value.detach().resolve_conj().contiguous() if IS_TORCH else value.detach().contiguous()
        strides = None if value.is_contiguous() else tuple(value.stride() if IS_TORCH else value.strides)
        return {"values": np.array(dense.numpy()), "strides": strides}
    if isinstance(value, (list, tuple)):
        return tuple(map(plain, value))
    if value is None or value is ... or isinstance(value, (int, float, complex, str, slice)):
        return value
    return str(value).rpartition(".")[2]


def recorded(name, function, args, kwargs):
    call = {"name": name, "args": plain(args), "kwargs": {key: plain(value) for key, value in kwargs.items()}}
    result = function(*args, **kwargs)
    returned = args[0] if result is None else result
    results = returned if isinstance(returned, (list, tuple)) else [returned]
    return result, call | {"results": [plain(each) for each in results if isinstance(each, framework.Tensor)]}


def parts(line):
    """The name, the function and the arguments of the outermost call. A method takes its tensor first."""

    def value(node):
        return eval(compile(ast.Expression(node), "<call>", "eval"), SCOPE)

    node = ast.parse(line, mode="eval").body
    args, kwargs = [*map(value, node.args)], {keyword.arg: value(keyword.value) for keyword in node.keywords}
    path = ast.unparse(node.func)
    if "(" in path:
        name = f"{FRAMEWORK}.Tensor.{node.func.attr}"
        return name, reduce(getattr, name.split(".")[1:], framework), [value(node.func.value), *args], kwargs
    return path.replace("F.", f"{FRAMEWORK}.nn.functional."), value(node.func), args, kwargs


def aten_calls(function, args, kwargs):
    from torch.utils._python_dispatch import TorchDispatchMode

    calls = []

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, operator, _types, args=(), kwargs=None):
            result, call = recorded(str(operator), operator, args, kwargs or {})
            calls.append(call)
            return result

    def differentiable(value):
        floating = isinstance(value, framework.Tensor) and value.is_floating_point()
        return value.detach().requires_grad_() if floating else value

    args = [differentiable(args[0]), *args[1:]]
    with Recorder():
        result = function(*args, **kwargs)
        first = result[0] if isinstance(result, (list, tuple)) else result
        if isinstance(first, framework.Tensor) and first.requires_grad:
            first.backward(framework.ones_like(first))
    return calls


def made(line):
    """After `aten:`, the ATen calls are kept too."""
    name, function, args, kwargs = parts(line.removeprefix("aten:").strip())
    below = aten_calls(function, args, kwargs) if line.startswith("aten:") else []
    return {"line": line, "call": recorded(name, function, args, kwargs)[1], "aten": below}


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        lines = [line.strip() for line in file if line.strip() and not line.startswith("#")]
    calls = []
    for line in lines:
        try:
            calls.append(made(line))
        except Exception as error:
            calls.append({"line": line, "error": repr(error)[:300]})
    with open(sys.argv[3], "wb") as file:
        pickle.dump(calls, file)
