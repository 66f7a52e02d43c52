"""Writes specs/mappings/FRAMEWORK_signatures.yaml: the parameters of the functions that the specs call.

    python benchmarks/signatures.py torch /path/to/its/python

Run it after adding a spec. It starts itself again in that interpreter, to ask the framework.
"""

import importlib
import inspect
import json
import subprocess
import sys
from functools import reduce
from typing import Any


def _default(value: Any) -> str:
    """A parameter that must be given has None too, which a spec then refuses."""
    plain = isinstance(value, (bool, int, float, str)) or (
        isinstance(value, (list, tuple)) and all(isinstance(item, int) for item in value)
    )
    return repr(value) if plain else "None"


def _written(parameters: list[tuple[str, Any, bool]]) -> str:
    """From each one's name, its default, and whether it is for keywords only."""
    texts = [f"{name}={_default(default)}" for name, default, _ in parameters]
    positional = sum(not keyword_only for _, _, keyword_only in parameters)
    return ", ".join([*texts[:positional], *(["*"] if positional < len(texts) else []), *texts[positional:]])


def _from_schemas(torch: Any, name: str) -> list[str]:
    """torch's built-in functions have no signature, but the ATen operator of their name has one for each overload."""
    module, _, last = name.removeprefix("torch").rpartition(".")
    packet = getattr(
        torch.ops.aten, f"{module[1:]}_{last}" if module in (".linalg", ".special", ".fft") else last, None
    )
    found = []
    for overload in packet.overloads() if packet else ():
        operator = getattr(packet, overload)
        arguments = operator._schema.arguments
        on_tensors = torch._C._dispatch_has_kernel(operator.name())
        if on_tensors and not any(argument.is_out or "Dimname" in str(argument.real_type) for argument in arguments):
            names = [{"self": "input", "from": "start"}.get(argument.name, argument.name) for argument in arguments]
            defaults = [None if "ScalarType" in str(each.real_type) else each.default_value for each in arguments]
            found.append(_written([*zip(names, defaults, (each.kwarg_only for each in arguments), strict=True)]))
    return sorted(set(found), key=lambda text: (len(text), text))


def signatures(framework: Any, name: str) -> list[str]:
    path = name.split(".")[1:]
    try:
        owner = framework if hasattr(framework, path[0]) else framework.Tensor
        parameters = inspect.signature(reduce(getattr, path, owner)).parameters.values()
    except (ValueError, AttributeError):
        parameters = None
    if parameters is None or any(each.kind == each.VAR_POSITIONAL for each in parameters):
        return _from_schemas(framework, name) if framework.__name__ == "torch" else []
    named = [each for each in parameters if each.kind != each.VAR_KEYWORD]
    return [_written([(each.name, each.default, each.kind == each.KEYWORD_ONLY) for each in named])]


def called_names(framework: str) -> list[str]:
    """The functions of the specs' calls that have no written rule."""
    from opconform.spec.suite import load
    from opconform.workloads.mapping.deriving import plain_calls
    from opconform.workloads.mapping.rule_book import rule_books

    catalogue = load()
    book = rule_books(catalogue)[framework]
    specs = [variant for spec in catalogue.specs.values() for variant in spec.with_variants]
    return sorted({name for spec in specs for name, *_ in plain_calls(spec, framework) if not book.written_for(name)})


def main(framework: str, python: str) -> None:
    import yaml

    from opconform import places

    asked = subprocess.run(
        [python, __file__, framework],
        input=json.dumps(called_names(framework)),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    version, found = json.loads(asked.stdout.splitlines()[-1])
    listed = {name: each[0] if len(each) == 1 else each for name, each in found.items() if each}
    text = yaml.safe_dump({"framework": framework, "signatures": listed}, sort_keys=False, width=1000)
    heading = f"# Written by benchmarks/signatures.py from {framework} {version}.\n"
    (places.bundled() / "specs" / "mappings" / f"{framework}_signatures.yaml").write_text(heading + text)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        main(*sys.argv[1:])
    else:
        module = importlib.import_module(sys.argv[1])
        print(json.dumps([module.__version__, {name: signatures(module, name) for name in json.load(sys.stdin)}]))
