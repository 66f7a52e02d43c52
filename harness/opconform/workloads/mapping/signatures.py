"""A framework function's parameters, as a rule writes them: `x, dim=None, *sizes`."""

import ast
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from ...spec.expressions import expression, parse
from ..records import Argument
from .refusal import Refusal


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class ParameterList:
    positional: tuple[str, ...]
    defaults: Mapping[str, Argument]
    keyword_only: tuple[str, ...] = ()
    rest: str | None = None  # takes the positional arguments that remain

    @classmethod
    def of(cls, text: str) -> "ParameterList":
        """Raises ValueError for a mistake in the text."""
        function = parse(f"lambda {text}: 0")
        if not isinstance(function, ast.Lambda) or function.args.kwarg or function.args.posonlyargs:
            raise ValueError(f'"{text}" is not a list of parameters; it may have neither / nor **')
        listed = function.args
        positional, keyword_only = (tuple(arg.arg for arg in args) for args in (listed.args, listed.kwonlyargs))
        given = [*zip(positional[::-1], listed.defaults[::-1], strict=False)]
        given += [(name, node) for name, node in zip(keyword_only, listed.kw_defaults, strict=True) if node]
        defaults = {name: _frozen(expression(ast.unparse(node))({})) for name, node in given}
        return cls(positional, defaults, keyword_only, listed.vararg.arg if listed.vararg else None)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.positional, *filter(None, [self.rest]), *self.keyword_only)

    def bind(
        self,
        args: tuple[Any, ...],
        kwargs: Mapping[str, Any],
        synonyms: Collection[Collection[str]] = (),
        ignored: Collection[str] = (),
    ) -> dict[str, Any]:
        """The arguments that were given, by name. A parameter `_x` takes the keyword `x`. Raises Refusal."""
        if len(args) > len(self.positional) and not self.rest:
            raise Refusal(f"argument {len(self.positional) + 1}")
        bound = dict(zip(self.positional, args, strict=False))
        if self.rest and len(args) > len(self.positional):
            bound[self.rest] = args[len(self.positional) :]
        for keyword, value in kwargs.items():
            spellings = [keyword, f"_{keyword}", *(word for group in synonyms if keyword in group for word in group)]
            name = next((name for name in spellings if name in self.names), None)
            if name is None and keyword in ignored:
                continue
            if name is None or name in bound:
                raise Refusal(keyword)
            bound[name] = (value,) if name == self.rest else value
        for name in self.names:
            if name not in bound and name not in self.defaults and name != self.rest:
                raise Refusal(name.removeprefix("_"))
        return bound

    def with_defaults(self, bound: Mapping[str, Any]) -> dict[str, Any]:
        return {**({self.rest: ()} if self.rest else {}), **self.defaults, **bound}
