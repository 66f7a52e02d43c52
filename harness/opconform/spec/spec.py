"""A spec whose names all refer to something."""

import keyword
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .. import dtypes
from ..errors import unknown
from ..terms import CHECKS, MODES
from .calls import OUT, CallTemplate
from .domains import bounds
from .expressions import BUILTINS, expression, formula
from .kinds import KINDS
from .layouts import pattern
from .library import Library
from .model import MATRICES, Arg, Convention, Form, Output, SpecModel, as_list
from .reading import Document, Key
from .releases import in_versions
from .strategies import ORDINARY, SKIPPABLE
from .variants import variant_document

OUTPUT_RULES = ("same", "real", "complex", "float", "sum", "index")


_SAME_DEVICE = {"cuda": "gpu", "npu": "ascend"}


def is_among(device: str, kinds: Iterable[str]) -> bool:
    """Whether a target's device, such as cuda:1, is of one of these kinds."""
    own, *others = (_SAME_DEVICE.get(kind, kind) for kind in map(str.lower, (device.partition(":")[0], *kinds)))
    return own in others


@dataclass(frozen=True, eq=False)
class CallForm:
    """One way of calling an operator in one framework."""

    name: str
    call: CallTemplate | None
    model: Form
    mutates: str | None
    line: str

    def covers(self, version: str) -> bool:
        return in_versions(version, self.model.versions)

    def _is_for(self, device: str) -> bool:
        return is_among(device, self.model.devices)

    def is_tried_on(self, device: str) -> bool:
        return not self.model.devices or bool(self.model.absent) or self._is_for(device)

    def is_absent_on(self, device: str) -> bool:
        return bool(self.model.absent) and not self._is_for(device)

    @cached_property
    def afterwards(self) -> list[tuple[str, str]]:
        """Each tensor that is combined with the call's result, after the operator that does so."""
        return [(sign, name) for sign, name in (("*", self.model.times), ("+", self.model.plus)) if name]


@dataclass(slots=True)
class _Blame:
    """A class, since every drawn tensor enters one, and `contextmanager` costs several times as much."""

    document: Document
    path: tuple[Key, ...]

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, ValueError):
            raise self.document.error(str(error), *self.path) from None


class Spec:
    def __init__(
        self,
        document: Document,
        family: str,
        library: Library,
        added: Mapping[str, Library] | None = None,
        variant: str = "",
    ) -> None:
        """`added` has the library of each convention that another suite has added."""
        self.variant = variant
        self.added = added or {}
        self.document = document
        self.family = family
        self.library = library
        self.model = model = document.validate(SpecModel)
        self.op = model.op
        self.args = model.args
        self.kind = KINDS[model.kind]
        self.accuracy = model.accuracy or self.kind.accuracy
        self.atol = model.atol or self.kind.atol
        self.loose = (model.non_finite or self.kind.non_finite) == "loose"
        self.tensors = [name for name, arg in self.args.items() if arg.is_tensor]
        self.params = [name for name in self.args if name not in self.tensors]
        self.outputs: dict[str, Output] = model.outputs or {"out": model.output or Output()}
        self.symbols = self._symbols()
        self.dtypes = self._dtypes()
        self._check_sizes()
        for name, arg in self.args.items():
            self._check_arg(name, arg)
        self._check_outputs()
        self._check_cases()
        for name, convention in model.conventions.items():
            with self.at("conventions", name):
                self._check_convention(convention)
        self.forms = {name: self._forms(name, forms) for name, forms in model.calls.items()}

    @property
    def title(self) -> str:
        return f"the variant {self.variant} of {self.op}" if self.variant else self.op

    @cached_property
    def variants(self) -> dict[str, "Spec"]:
        return {name: self._variant(name) for name in self.model.variants}

    @property
    def with_variants(self) -> list["Spec"]:
        return [self, *self.variants.values()]

    @property
    def apis(self) -> set[str]:
        return self.apis_doing(whole=False)

    def apis_doing(self, whole: bool) -> set[str]:
        """With `whole`, only those whose result needs no `times` or `plus`."""
        forms = (form for variant in self.with_variants for each in variant.forms.values() for form in each)
        return {api for form in forms if form.call and not (whole and form.afterwards) for api in form.call.apis}

    @cached_property
    def settings_depend_on_dtype(self) -> bool:
        """Whether another dtype may give other shapes, parameters or bounds."""
        args = self.args.values()
        texts = [*self.model.where, *(text for arg in args for _, text in _size_expressions(arg))]
        texts += [text for arg in args for text in (*arg.domain, *arg.int_domain)]
        values = [value for arg in args for value in (*(arg.values or ()), arg.default, *arg.points)]
        expressions = [*map(expression, texts), *filter(None, map(formula, values))]
        return any(arg.is_case_dtype for arg in args) or any(each.reads_dtype for each in expressions)

    @cached_property
    def differentiable_outputs(self) -> list[str]:
        """Those that derivatives are taken of, where the inputs are floats."""
        whole = ("index", "bool", *dtypes.INTS)
        return [name for name, each in self.outputs.items() if each.grad and each.unique and each.dtype not in whole]

    @cached_property
    def returns_list(self) -> bool:
        """Whether its one output stands for a list of arrays, as the reference's annotation says."""
        returns = self.function(self.model.reference, "reference").__annotations__.get("return", "")
        return str(returns).removeprefix("<class '").startswith("list")

    def at(self, *path: Key) -> _Blame:
        """A context that reports a ValueError as a mistake at this place in the file."""
        return _Blame(self.document, path)

    def function(self, name: str, *path: Key) -> Any:
        with self.at(*path):
            owner = self.added.get(str(path[1])) if path[:1] == ("conventions",) else None
            return (owner or self.library).function(name)

    def _variant(self, name: str) -> "Spec":
        variant = Spec(variant_document(self.document, name), self.family, self.library, self.added, name)
        with self.at("variants", name, "args"):
            _require("dtype of the spec", variant.dtypes, self.dtypes)
        if condition := self.model.variants[name].when:
            with self.at("variants", name, "when"):
                expression(condition).check(variant.args)
        return variant

    def _dtypes(self) -> list[str]:
        leaders = [name for name, arg in self.args.items() if arg.dtypes]
        if not leaders:
            raise self.document.error('one argument must state "dtypes"', "args")
        for name in leaders[1:]:
            if self.args[name].dtypes != self.args[leaders[0]].dtypes:
                message = f'"{leaders[0]}" already states the dtypes; use "dtype" for a fixed one, or "mixed"'
                raise self.document.error(message, "args", name, "dtypes")
        return self.args[leaders[0]].dtypes or []

    def _symbols(self) -> list[str]:
        """Those under `dims`, and the capitalised names in shapes."""
        symbols = list(self.model.dims)
        for name, arg in self.args.items():
            for text in _sizes(arg):
                with self.at("args", name, "shape"):
                    symbols += sorted(word for word in expression(text).names if word[0].isupper())
        return [symbol for symbol in dict.fromkeys(symbols) if symbol not in self.args]

    def _check_sizes(self) -> None:
        for symbol, sizes in self.model.dims.items():
            for size in (item for entry in sizes for item in as_list(entry)):
                if type(size) is not int or size < 0:
                    raise self.document.error(f"a size is a whole number from 0, not {size!r}", "dims", symbol)

    def _check_arg(self, name: str, arg: Arg) -> None:
        known = {*self.args, *self.symbols}
        if keyword.iskeyword(name) or name in (OUT, "expect", *dtypes.NAMES, *self.model.calls):
            raise self.document.error(f'"{name}" is taken, and cannot name an argument', "args", name)
        for key, text in _size_expressions(arg):
            with self.at("args", name, key):
                expression(text).check(known)
        for key, texts in (("domain", arg.domain), ("int_domain", arg.int_domain)):
            for text in texts:
                with self.at("args", name, key):
                    for _, bound in bounds(name, text):
                        bound.check(self.args)
        for key, values in (("values", arg.values or []), ("default", [arg.default]), ("points", arg.points)):
            with self.at("args", name, key):
                _check_values(values, known if key == "values" else self.args, numbers=key == "points")
                for value in values if arg.type else ():
                    if value is not None and not formula(value):
                        dtypes.canonical(value)
        with self.at("args", name):
            _require("tensor", [arg.axis] if arg.axis else [], self.tensors)
            _require("kind of matrix", arg.matrix, MATRICES)
            if arg.dtype not in (None, "real"):
                dtypes.canonical(arg.dtype)
            if arg.domain and not arg.is_tensor and not self.kind.sampler:
                raise ValueError('"domain" is for tensors, and for the parameters of a sampler')
            if not arg.is_tensor and not (arg.values or arg.has_default or arg.axis or arg.dtypes):
                raise ValueError('a parameter needs "values"')

    def _check_outputs(self) -> None:
        model = self.model
        if model.output and model.outputs:
            raise self.document.error('give "output" or "outputs", not both', "outputs")
        for name, output in self.outputs.items():
            with self.at("outputs" if model.outputs else "output", name):
                self._check_rule(output.dtype)
                if not output.unique and not model.judge:
                    raise ValueError('an output that is not unique needs a "judge"')

    def _check_cases(self) -> None:
        """The keys that add cases, or take them away."""
        model = self.model
        for position, text in enumerate(model.where):
            with self.at("where", position):
                expression(text).check({*self.args, *self.symbols})
        with self.at("also_without"):
            _require("optional tensor", model.also_without, [name for name in self.tensors if self.args[name].optional])
        with self.at("leading"):
            _require("dtype of this spec", filter(None, [model.leading]), self.dtypes)
        with self.at("converts_to"):
            _require(
                "dtype parameter", filter(None, [model.converts_to]), [n for n in self.params if self.args[n].type]
            )
        with self.at("modes"):
            _require("mode", model.modes, MODES)
        for name in model.skip:
            with self.at("skip", name):
                _require("strategy or check", [name], {*SKIPPABLE, *CHECKS} - {ORDINARY, "output"})
        for position, mix in enumerate(model.mixed or []):
            if len(mix) > sum(arg.follows for arg in self.args.values()):
                raise self.document.error("more dtypes than tensors that take them", "mixed", position)
        listings: list[tuple[str, Any, Collection[str]]] = [
            ("shapes", model.shapes, self.tensors),
            ("invalid", model.invalid, self.args),
            ("examples", model.examples, [*self.args, "expect"]),
        ]
        for key, entries, known in listings:
            for position, entry in enumerate(entries):
                for name in entry:
                    with self.at(key, position, name):
                        _require("argument", [name], known)
        for position, entry in enumerate(model.long_broadcasts):
            with self.at("long_broadcasts", position):
                _require("symbol or argument", entry, [*self.symbols, *self.args])
        for entry in (*model.real_sizes.standard, *model.real_sizes.deep) if model.real_sizes else ():
            with self.at("real_sizes"):
                _require("symbol or argument", entry, [*self.symbols, *self.args])

    def _check_rule(self, rule: str) -> None:
        if computed := formula(rule):
            computed.check(self.args)
        else:
            _require("dtype or rule", [rule], [*OUTPUT_RULES, *dtypes.NAMES, *self.args])

    def _check_convention(self, convention: Convention) -> None:
        _require("framework", convention.frameworks, self.model.calls)
        if convention.versions and len(convention.frameworks) != 1:
            raise ValueError('"versions" are those of one framework; name it in "frameworks"')
        _require("parameter", convention.defaults, self.params)
        _check_values([*convention.set.values(), *convention.defaults.values()], self.args)
        if convention.when:
            expression(convention.when).check(self.args)
        rules = convention.dtypes
        _require("output", rules if isinstance(rules, dict) else [], self.outputs)
        for rule in rules.values() if isinstance(rules, dict) else [rules]:
            self._check_rule(rule)
        _require("tensor", convention.no_gradient, self.tensors)
        try:
            re.compile(convention.refuses or "")
        except re.error as error:
            raise ValueError(f'"refuses" is not a regular expression: {error}') from None
        if not convention.model_fields_set - {"summary", "source", "frameworks", "versions", "when"}:
            raise ValueError(
                "a convention needs one of: reference, set, defaults, dtypes, refuses, accepts, unseeded, no_gradient"
            )

    def _forms(self, framework: str, forms: Mapping[str, Form]) -> list[CallForm]:
        built: dict[str, CallForm] = {}
        for key, form in forms.items():
            with self.at("calls", framework, key):
                if key and not re.fullmatch(r"[\w.-]+", key, re.ASCII):
                    raise ValueError(f'"{key}" cannot name a form: use letters, digits, _ and -')
                call = CallTemplate(form.call, framework, self.tensors, self.params) if form.call else None
                mutates = form.mutates
                if call and not mutates and not form.updates and call.style == "inplace":
                    mutates = call.receiver or next(iter(self.tensors), None)
                _require("tensor", [mutates] if mutates else [], self.tensors)
                passed = call.tensors & call.names if call else ()
                _require("tensor that the call passes", [*form.updates, *form.copies], passed)
                _require("output", filter(None, form.order or []), self.outputs)
                _require("parameter", form.rename, self.params)
                if form.when:
                    expression(form.when).check(self.args)
                self._check_layout(form, call, bool(mutates), "calls", framework, key)
                name = key or (call.style if call else "function")
                name = f"{self.variant}.{name}" if self.variant else name
                if name in built:
                    raise ValueError(f'{framework} has the form "{name}" in {built[name].line}')
            built[name] = CallForm(name, call, form, mutates, self.document.where("calls", framework, key))
        return list(built.values())

    def _check_layout(self, form: Form, call: CallTemplate | None, in_place: bool, *path: Key) -> None:
        afterwards = [name for name in (form.times, form.plus) if name]
        if form.along is not None and not afterwards:
            raise ValueError('"along" places the tensors of "times" and "plus", and there is neither')
        if not form.layout and not afterwards:
            return
        if not call or in_place or form.updates or OUT in call.names or self.kind.sampler:
            raise ValueError(
                '"layout", "times" and "plus" are for a call that writes into no tensor, and is no sampler'
            )
        single = [name for name in self.tensors if not self.args[name].count]
        _require("tensor", afterwards, single)
        if afterwards and (len(self.outputs) > 1 or len(form.order or ()) > 1 or self.returns_list):
            raise ValueError('"times" and "plus" need a call with one result')
        for text in form.axis_sizes.values():
            expression(text).check(self.args)
        passed = [name for name in single if name in call.names or name in afterwards]
        for name, text in form.layout.items():
            with self.at(*path, "layout", name):
                _require("output, or tensor that the call passes", [name], [*passed, *self.outputs])
                if name in self.outputs and (name in self.args or self.returns_list):
                    raise ValueError(f'the output "{name}" is a list, or has the name of an argument')
                if computed := formula(text):
                    computed.check(self.args)
                else:
                    pattern(text).check_sizes(form.axis_sizes)


def _sizes(arg: Arg) -> list[str]:
    return [entry for entry in as_list(arg.shape) if isinstance(entry, str) and entry != "..."]


def _size_expressions(arg: Arg) -> list[tuple[str, str]]:
    """Each with the key that it stands under."""
    others = (("index", arg.index), ("vary", arg.vary), ("unique", arg.unique))
    return [*(("shape", text) for text in _sizes(arg)), *((key, text) for key, text in others if isinstance(text, str))]


def _require(what: str, words: Iterable[str], known: Collection[str]) -> None:
    for word in words:
        if word not in known:
            raise ValueError(unknown(what, word, known))


def _check_values(values: list[Any], known: Collection[str], numbers: bool = False) -> None:
    for value in values:
        if computed := formula(value):
            computed.check({*known, *BUILTINS})
        elif isinstance(value, dict) or (numbers and not isinstance(value, (int, float, complex))):
            raise ValueError(f"expected {'a number' if numbers else 'a number, a word or a list'}, not {value!r}")
        elif isinstance(value, list):
            _check_values(value, known)
