"""The names under which a call's rule may stand, since frameworks have several ways to one function."""

import re

#: Other paths to the same function, each with its usual one. They apply in order.
_USUAL_PATHS = (
    (r"^(torch\.ops\.)?(\w+)::", r"\2."),
    (r"^torch\.ops\.", ""),
    (r"^torch\.(_C\.(_nn|_linalg|_special|_fft|_VariableFunctions\w*)|_VF)\.", "aten."),
    (r"^torch\.functional\.", "torch."),
    (r"^torch\.(_C\._?TensorBase|_tensor\.Tensor|nn\.(parameter\.)?Parameter)\.", "torch.Tensor."),
    (r"^paddle\.tensor\.(\w+\.)?", "paddle."),
    (r"^paddle\.nn\.functional\.\w+\.", "paddle.nn.functional."),
)
_FOREACH = re.compile(r"(?:torch|aten)\._foreach_(\w+)(\.\w+)?")


def usual(name: str) -> str:
    for pattern, replacement in _USUAL_PATHS:
        name = re.sub(pattern, replacement, name)
    return name


def as_function(name: str) -> str:
    """`torch.sum` for `torch.Tensor.sum`."""
    return name.replace(".Tensor.", ".", 1)


def _spellings(name: str) -> list[str]:
    root, *path = name.split(".")
    if root == "torch" and (len(path) == 1 or path[:1] == ["Tensor"]):
        return [name, f"torch.{path[-1]}", f"aten.{path[-1]}"]
    if root == "aten" and path:
        in_module = re.sub(r"^(linalg|special|fft)_", r"\1.", path[0])
        return [name, f"aten.{path[0]}", f"torch.{in_module}", f"torch.Tensor.{path[0]}"]
    if root == "paddle" and path[:1] == ["Tensor"]:
        return [name, as_function(name), f"paddle.linalg.{path[-1]}"]
    is_overload = root not in ("torch", "paddle") and len(path) == 2
    return [name, f"{root}.{path[0]}"] if is_overload else [name]


def _out_of_place(name: str) -> str:
    return re.sub(r"(?<=[^_.])_(?=$|\.)", "", name)


def is_in_place(name: str) -> bool:
    augmented = re.search(r"\.__i(add|sub|mul|div|truediv|floordiv|mod|pow|and|or|xor|lshift|rshift)__", name)
    return bool(augmented) or _out_of_place(name) != name


def candidates(name: str) -> list[str]:
    """The name itself first. A method or an ATen overload falls back on its function, and `add_` on `add`."""
    name = usual(name)
    return list(dict.fromkeys([*_spellings(name), *_spellings(_out_of_place(name))]))


def for_each_tensor(name: str) -> str | None:
    """`torch.add_` for `torch._foreach_add_`, which calls it on each tensor of some lists."""
    found = _FOREACH.fullmatch(usual(name))
    return f"torch.{found[1]}" if found else None
