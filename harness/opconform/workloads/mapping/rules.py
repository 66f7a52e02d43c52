"""A rule: `torch.rsub(input, other) -> subtract(x=other, y=input)`. docs/specs.md has the language."""

import ast
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from ...spec.expressions import Expression, free_names, parse
from ..log_text import dotted_name
from .functions import FUNCTIONS
from .signatures import ParameterList
from .subscripts import PROCEDURES

ARROW = "->"
NOTHING, REFUSE, WITHOUT, VIEW, ZIPPED = "nothing", "refuse", "without", "view", "zipped"
RESULT = "result"
#: These take a target as their first argument.
_WRAPPERS = (WITHOUT, VIEW, ZIPPED)


@cache
def compiled(node: ast.expr) -> Expression:
    return Expression(ast.unparse(node), FUNCTIONS)


def arguments_of(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(keyword.value for keyword in call.keywords)]


@dataclass(frozen=True)
class Callee:
    """An operator, or with a dot in its name another of the framework's functions, as a target calls it."""

    name: str
    positional: int
    keywords: tuple[str, ...]


def _parts(target: ast.expr) -> Iterator[ast.expr | Callee]:
    """The expressions in a target, and what it calls."""
    match target:
        case ast.Name(id=word) if word == NOTHING:
            pass
        case ast.IfExp(test=test, body=body, orelse=other):
            yield from (test, *_parts(body), *_parts(other))
        case ast.List(elts=targets):
            for each in targets:
                yield from _parts(each)
        case ast.Call(func=ast.Name(id=word), args=[inner]) if word in _WRAPPERS:
            yield from (*_parts(inner), *arguments_of(target)[1:])
        case ast.Call(func=function) if dotted_name(function) and all(keyword.arg for keyword in target.keywords):
            if (name := dotted_name(function)) not in (REFUSE, *PROCEDURES):
                yield Callee(name, len(target.args), tuple(str(keyword.arg) for keyword in target.keywords))
            yield from arguments_of(target)
        case _:
            raise ValueError(f'"{ast.unparse(target)}" is not a call, a list of calls, a choice of them, or {NOTHING}')


@dataclass(frozen=True, eq=False)
class Rule:
    parameters: str
    target_text: str
    backward: bool = False  # the framework's call computes the target's gradients
    when: str | None = None  # on the spec's arguments, for a rule that follows from a form

    @cached_property
    def signature(self) -> ParameterList:
        return ParameterList.of(self.parameters)

    @cached_property
    def target(self) -> ast.expr:
        return parse(self.target_text)

    @cached_property
    def callees(self) -> list[Callee]:
        return [part for part in _parts(self.target) if isinstance(part, Callee)]

    @property
    def op(self) -> str | None:
        """The first operator that it names."""
        return next((callee.name for callee in self.callees if "." not in callee.name), None)

    def check(self, ignored: Collection[str]) -> None:
        """Raises ValueError for a mistake, such as a parameter that would be dropped."""
        signature = self.signature
        for part in _parts(self.target):
            if not isinstance(part, Callee):
                compiled(part).check({*signature.names, *FUNCTIONS, RESULT})
        for name in set(signature.names) - free_names(self.target) - signature.defaults.keys() - set(ignored):
            if not name.startswith("_"):
                raise ValueError(f'"{name}" is not used; if it cannot change the result, write it as "_{name}"')


def read_rule(text: str, backward: bool) -> tuple[str, Rule]:
    """With the name of the function that it is for. Raises ValueError."""
    source, arrow, target = text.partition(f" {ARROW} ")
    name, bracket, parameters = source.strip().partition("(")
    if not (arrow and bracket and parameters.endswith(")") and "." in name):
        raise ValueError(f"write a rule as: framework.function(parameters) {ARROW} operator(arguments)")
    return name, Rule(parameters[:-1], target.strip(), backward)
