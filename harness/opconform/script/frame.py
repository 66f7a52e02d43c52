"""A task's call and tensors, under the names that a script gives them."""

import ast
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .. import dtypes
from ..dtypes import Values
from .subject import Subject

#: The names that scripts use for themselves.
_TAKEN = re.compile(
    r"np|os|sys|zlib|base64|signal|resource|importlib|inf|nan|adapter|framework|call|graph|Net|result|actual|expected|"
    r"before|written|first|pairs|pull_back|gradients|program|feed|fetched|fwad|draw|draws|attempt|(grad|jvp|(co)?tangent)[_\d].*|"
    r"jvp|cotangent|print|list|tuple|complex|zip|len|bool|int|range|isinstance"
)


class _Spelling(ast.NodeTransformer):
    def __init__(self, names: Mapping[str, str], key: str) -> None:
        self.names, self.key = names, key

    def visit_Name(self, node: ast.Name) -> ast.Name:
        return ast.Name(self.names.get(node.id, node.id))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return ast.Name(self.key) if ast.unparse(node) == "key()" else self.generic_visit(node)


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {part}" if part else "" for line in lines for part in line.split("\n")]


def commas(names: Sequence[str]) -> str:
    return ", ".join(names)


def tupled(names: Sequence[str]) -> str:
    return f"({commas(names)}{',' * (len(names) == 1)})"


def packed(names: Sequence[str]) -> str:
    """One tensor as it is, and several as a tuple."""
    return names[0] if len(names) == 1 else tupled(names)


def unpacking(names: Sequence[str]) -> str:
    return tupled(names) if len(names) == 1 else commas(names)


@dataclass(frozen=True)
class Frame:
    inputs: dict[str, Values]
    cotangents: dict[str, Values]
    tangents: dict[str, Values]
    wrt: list[str]
    call: str
    compute: list[str]  # statements that leave the call's value in `result`
    results: list[str]  # an expression for each array in it
    picked: list[str]  # those that are differentiated

    @classmethod
    def of(cls, subject: Subject, dtype: Callable[[str], str], clone: Callable[[str], str], key: str) -> "Frame":
        task = subject.task
        names = [f"{name}_" if _TAKEN.fullmatch(name) else name for name in task.params]
        spelled = {name: dtype(name) for name in dtypes.NAMES} | dict(zip(task.params, names, strict=True))
        if task.wrt and task.written is not None:
            spelled[task.params[task.written]] = clone(names[task.written])
        call = ast.unparse(_Spelling(spelled, key).visit(ast.parse(task.text, mode="eval")))
        compute = [f"result = {call}"]
        if task.written is not None and subject.reply.returns_none:
            written = f"written = {spelled[task.params[task.written]]}"
            spelled[task.params[task.written]] = "written"
            statement = ast.unparse(_Spelling(spelled, key).visit(ast.parse(task.text, mode="eval")))
            compute = [written, statement, "result = written"]
        if subject.results == 1 and subject.reply.outputs and _may_be_list(subject):
            compute.append("result = result[0] if isinstance(result, (list, tuple)) else result")
        results = ["result"] if subject.results == 1 else [f"result[{place}]" for place in range(subject.results)]
        wrt = [names[position] for position in task.wrt]
        cotangents = [] if subject.check == "jvp" else task.cotangents
        return cls(
            {name: dtypes.from_wire(array) for name, array in zip(names, task.inputs, strict=True)},
            {
                f"cotangent{place if len(cotangents) > 1 else ''}": dtypes.from_wire(array)
                for place, array in enumerate(cotangents)
            },
            {f"tangent_{name}": dtypes.from_wire(a) for name, a in zip(wrt, task.tangents, strict=False)},
            wrt,
            call,
            compute,
            results,
            [results[place] for place in subject.picks] if wrt else [],
        )

    @property
    def grads(self) -> list[str]:
        return [f"grad_{name}" for name in self.wrt]

    @property
    def jvps(self) -> list[str]:
        return ["jvp"] if len(self.picked) == 1 else [f"jvp{place}" for place in range(len(self.picked))]

    def function(self, params: Sequence[str], name: str = "call") -> list[str]:
        """The call as a function that gives the differentiated outputs, or if there are none its whole result."""
        returned = commas(self.picked) or "result"
        simple = returned == "result" and len(self.compute) == 1
        body = [f"return {self.call}"] if simple else [*self.compute, f"return {returned}"]
        return [f"def {name}({commas(params)}):", *indented(body), ""]


def _may_be_list(subject: Subject) -> bool:
    """A worker flattens what a call returns, so a list of one tensor looks like the tensor."""
    spec = subject.call.spec
    returns = spec.function(spec.model.reference, "reference").__annotations__.get("return", "")
    return str(returns).startswith("list") and not subject.task.text.endswith("]")
