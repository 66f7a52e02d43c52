"""The rules that follow from a spec's calls and aliases, read backwards."""

import ast
from collections.abc import Iterator, Mapping, Sequence

from ...spec.expressions import parse
from ...spec.spec import CallForm, Spec
from ..log_text import dotted_name
from . import names
from .refusal import Refusal
from .rules import REFUSE, Rule
from .signatures import ParameterList

#: A call's argument that is the spec's own, in another container or dtype.
_TRANSPARENT = ("cast", "list", "tuple")


def _own_parameters(args: Sequence[ast.expr], keywords: Sequence[str]) -> str:
    """For a function whose signature is not listed, the parameters that the call shows."""
    names = [node.id if isinstance(node, ast.Name) else f"argument{place}" for place, node in enumerate(args)]
    return ", ".join(f"{name}=None" for name in dict.fromkeys([*names, *keywords]))


def _target(spec: Spec, form: CallForm, passed: Mapping[str, ast.expr]) -> str | None:
    """None if the call computes an argument in a way that cannot be undone."""
    arguments, tests = [], []
    for parameter, node in passed.items():
        while isinstance(node, ast.Call) and dotted_name(node.func) in _TRANSPARENT:
            node = node.args[0]
        match node:
            case ast.Name(id=name) if name in form.model.rename:
                spellings = form.model.rename[name].items()
                choices = "".join(f"{ours!r} if {parameter} == {theirs!r} else " for ours, theirs in spellings)
                arguments.append(f"{name}={choices}{parameter}")
            case ast.Name(id=name) if name in spec.args:
                arguments.append(f"{name}={parameter}")
            case ast.UnaryOp(op=ast.Not(), operand=ast.Name(id=name)):
                arguments.append(f"{name}=not {parameter}")
            case ast.Constant(value=value):
                tests.append(f"{REFUSE}({parameter!r}) if {parameter} != {value!r} else ")
            case _:
                return None
    return f"{''.join(tests)}{spec.op}({', '.join(arguments)})"


def _branches(node: ast.expr) -> list[ast.expr]:
    return [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def plain_calls(spec: Spec, framework: str) -> Iterator[tuple[str, CallForm, list[ast.expr], dict[str, ast.expr]]]:
    """The forms that give all results of one function or method: its name, and the arguments that they pass."""
    for position, form in enumerate(spec.forms.get(framework, ())):
        # An in-place form falls back on its function, and what changes the layout needs a written rule.
        is_second_in_place = form.mutates and position and not spec.kind.sampler
        if not form.call or is_second_in_place or form.model.layout or form.afterwards or form.model.updates:
            continue
        for node in _branches(parse(form.call.text)):
            if isinstance(node, ast.Call) and (path := dotted_name(node.func)):
                root, _, method = path.partition(".")
                receiver: list[ast.expr] = [ast.Name(root)] if root in spec.tensors else []
                name = f"{framework}.{method}" if receiver else names.usual(path).removesuffix(".default")
                keywords = {str(keyword.arg): keyword.value for keyword in node.keywords}
                yield name, form, [*receiver, *node.args], keywords


def from_calls(spec: Spec, framework: str, signatures: Mapping[str, list[str]]) -> Iterator[tuple[str, Rule]]:
    for name, form, args, keywords in plain_calls(spec, framework):
        for parameters in signatures.get(name) or [_own_parameters(args, list(keywords))]:
            signature = ParameterList.of(parameters)
            # An overload may lack a keyword that the call passes.
            taken = {keyword: node for keyword, node in keywords.items() if keyword in signature.names}
            if any(isinstance(keywords[keyword], ast.Constant) for keyword in keywords.keys() - taken.keys()):
                continue
            try:
                target = _target(spec, form, signature.bind(tuple(args), taken))
            except Refusal:
                continue
            if target:
                yield name, Rule(parameters, target, when=form.model.when)


def from_aliases(spec: Spec) -> Iterator[tuple[str, Rule]]:
    """By the last part of a name. Only for operators of one or two tensors and nothing else, which all spell alike."""
    plain = len(spec.args) == len(spec.tensors) <= 2 and not any(arg.optional for arg in spec.args.values())
    if plain and (spec.kind.elementwise or spec.kind.multiplies):
        parameters = ", ".join(["input", "other"][: len(spec.tensors)])
        for name in (spec.op, *spec.model.aliases):
            yield name, Rule(parameters, f"{spec.op}({parameters})")
