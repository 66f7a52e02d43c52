"""Applying the rules to one call."""

import ast
import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ...spec.expressions import expression
from ..log_text import dotted_name
from ..records import Obstacle, SpecCall
from . import names
from .fitting import Circumstances, fitted, unchecked_gradients
from .functions import FUNCTIONS, is_list
from .refusal import Refusal
from .rule_book import RuleBook
from .rules import NOTHING, REFUSE, RESULT, VIEW, WITHOUT, ZIPPED, Rule, compiled
from .subscripts import PROCEDURES

#: Rules may pass a call on to each other so often. More means that they do so in a circle.
_MAX_REFERRALS = 12
#: What working with arguments of the wrong sort raises.
_MALFORMED = (ValueError, TypeError, IndexError, AttributeError, OverflowError, ZeroDivisionError)


@dataclass
class MappedCalls:
    calls: list[SpecCall] = field(default_factory=list)
    without: list[str] = field(default_factory=list)


def _item_by_item(values: Mapping[Any, Any]) -> Iterator[dict[Any, Any]]:
    """The first items of the lists among the values, then the second ones, and so on. An empty list gives None."""
    lengths = {len(value) for value in values.values() if is_list(value)} - {0}
    if len(lengths) > 1:
        raise Refusal("lists of different lengths")
    for position in range(max(lengths, default=0)):
        yield {key: (value[position] if value else None) if is_list(value) else value for key, value in values.items()}


class _Application:
    """One rule on one call."""

    def __init__(self, book: RuleBook, rule: Rule, circumstances: Circumstances, depth: int) -> None:
        self.book, self.rule, self.circumstances, self.depth = book, rule, circumstances, depth
        self.mapped = MappedCalls()
        self.used: set[str] = set()

    def run(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> MappedCalls:
        """No argument is dropped: one that the chosen target does not use must be at its default."""
        signature, ignored = self.rule.signature, self.book.ignored
        given = signature.bind(args, kwargs, self.book.synonyms, ignored)
        if self.rule.backward:
            self.circumstances = Circumstances(backward=True, output=False)
        elif given.get("inplace") is True:
            self.circumstances = dataclasses.replace(self.circumstances, in_place=True)
        self.follow(self.rule.target, {RESULT: self.circumstances.result, **signature.with_defaults(given)})
        for name, value in given.items():
            needs_default = name in signature.defaults and name not in self.used and name not in ignored
            if needs_default and not name.startswith("_") and self.mapped.calls and value != signature.defaults[name]:
                raise Refusal(name)
        return self.mapped

    def value(self, node: ast.expr, scope: Mapping[str, Any]) -> Any:
        computed = compiled(node)
        self.used |= computed.names
        try:
            return computed({**FUNCTIONS, **scope})
        except ValueError:
            raise Refusal(", ".join(sorted(computed.names & scope.keys()))) from None

    def follow(self, target: ast.expr, scope: Mapping[str, Any]) -> None:
        if isinstance(target, ast.IfExp):
            self.follow(target.body if self.value(target.test, scope) else target.orelse, scope)
        elif isinstance(target, ast.List):
            for each in target.elts:
                self.follow(each, scope)
        elif isinstance(target, ast.Call):
            self.call(dotted_name(target.func), target, scope)
        else:
            assert dotted_name(target) == NOTHING

    def call(self, name: str, node: ast.Call, scope: Mapping[str, Any]) -> None:
        keywords = {str(keyword.arg): self.value(keyword.value, scope) for keyword in node.keywords}
        if name == WITHOUT:
            self.mapped.without += [argument for argument, matters in keywords.items() if matters]
            self.follow(node.args[0], scope)
        elif name == VIEW:
            self.view(node.args[0], scope)
        elif name == ZIPPED:
            for items in _item_by_item(scope):
                self.follow(node.args[0], items)
        else:
            self.call_with_values(name, tuple(self.value(arg, scope) for arg in node.args), keywords)

    def view(self, target: ast.expr, scope: Mapping[str, Any]) -> None:
        """A view computes nothing, but its gradient may."""
        if self.circumstances.backward:
            self.follow(target, scope)
            self.mapped.calls = [call for call in self.mapped.calls if call.grad]

    def call_with_values(self, name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> None:
        if name == REFUSE:
            raise Refusal(args[0])
        if "." in name:
            referred = apply(self.book, name, args, keywords, self.circumstances, self.depth + 1)
            self.mapped.calls += referred.calls
            self.mapped.without += referred.without
        elif name in PROCEDURES:
            for op, given in PROCEDURES[name](*args, **keywords):
                self.add(op, given)
        else:
            self.add(name, dict(zip(self.book.catalogue.specs[name].args, args, strict=False)) | keywords)

    def add(self, op: str, given: dict[str, Any]) -> None:
        spec, when = self.book.catalogue.specs[op], self.rule.when
        calls = fitted(spec, given, self.circumstances)
        defaults = {name: arg.default for name, arg in spec.args.items()}
        if when and not expression(when)({**defaults, **given, **calls[-1].params}):
            raise Refusal(when, op, Obstacle.SHAPE)
        self.mapped.calls += calls
        self.mapped.without += [f"gradient by {name}" for name in unchecked_gradients(spec, calls[-1])]


def _for_each_tensor(
    book: RuleBook, name: str, args: tuple[Any, ...], kwargs: Mapping[str, Any], circumstances: Circumstances
) -> MappedCalls:
    whole = MappedCalls()
    for items in _item_by_item({**dict(enumerate(args)), **kwargs}):
        positional = tuple(items.pop(position) for position in range(len(args)))
        whole.calls += apply(book, name, positional, items, dataclasses.replace(circumstances, result=None)).calls
    return whole


def apply(
    book: RuleBook,
    name: str,
    args: tuple[Any, ...],
    kwargs: Mapping[str, Any],
    circumstances: Circumstances,
    depth: int = 0,
) -> MappedCalls:
    """By the first rule that takes the call. Raises Refusal, for the rule that came nearest, if none does."""
    rules = book.rules_for(name) if depth < _MAX_REFERRALS else []
    if not rules and (single := names.for_each_tensor(name)):
        return _for_each_tensor(book, single, args, kwargs, circumstances)
    if not rules:
        op = book.nearest_operator(name)
        raise Refusal(name if op else "", op, Obstacle.ARGUMENTS if op else Obstacle.NO_OPERATOR)
    refusals = []
    for rule in rules:
        if book.leaves_out(rule):
            return MappedCalls()
        try:
            return _Application(book, rule, circumstances, depth).run(args, kwargs)
        except Refusal as refusal:
            refusals.append((refusal.reason, rule))
        except _MALFORMED:
            refusals.append((Refusal("the shapes", None, Obstacle.SHAPE).reason, rule))
    reason, rule = min(refusals, key=lambda each: (each[0].op is None, each[0].obstacle == Obstacle.SHAPE))
    raise Refusal(reason.subject, reason.op or _first_operator(book, rule), reason.obstacle)


def _first_operator(book: RuleBook, rule: Rule) -> str | None:
    for _ in range(_MAX_REFERRALS):
        if rule.op or not rule.callees:
            break
        rule = book.rules_for(rule.callees[0].name)[0]
    return rule.op
