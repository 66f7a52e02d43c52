"""A program in one framework's words, from the specs' calls."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from .. import dtypes
from ..dtypes import Values
from ..execute.calls import Binder, BoundCall, obstacle
from ..expect.expectation import Expectation, Expected
from ..expect.readings import PreparedCase
from ..spec.calls import OUT
from ..spec.expressions import DType
from ..spec.spec import CallForm, Spec
from .framework_rules import rules_of
from .program import Call, ProgramInput, SpecProgram
from .reference.estimate import Estimate
from .reference.evaluation import EvaluatedCall, Evaluation, Meaning
from .reference.one_call import allowed_dtypes
from .reference.outline import blank, outline_of


class Inexpressible(Exception):
    """The framework has no form for the call at this position."""

    def __init__(self, position: int, reason: str) -> None:
        super().__init__(reason)
        self.position = position


@dataclass(frozen=True)
class ProgramText:
    statements: tuple[str, ...]
    inputs: tuple[ProgramInput, ...]  # the program's, and then the parameters that a form takes as tensors
    outputs: tuple[str, ...]
    meaning: Meaning
    conventions: tuple[tuple[int, str], ...]  # by position, those that the framework may follow
    refusals: tuple[str, ...]  # regular expressions for the exceptions that the specs allow it
    api: str  # of a program of one call, the dotted name that a release may lack


class _Substitution(ast.NodeTransformer):
    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = texts

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.parse(self.texts[node.id], mode="eval").body if node.id in self.texts else node


def _substituted(text: str, texts: Mapping[str, str]) -> str:
    return ast.unparse(_Substitution(texts).visit(ast.parse(text, mode="eval")))


def _is_plain(form: CallForm) -> bool:
    """Whether it takes the program's tensors as they are, and changes none but for its result."""
    model = form.model
    rearranges = model.layout or model.along is not None
    return bool(form.call and OUT not in form.call.names) and not (
        model.absent or model.devices or model.kernel or model.updates or model.copies or rearranges
    )


def _subscript(spec: Spec, form: CallForm, output: int) -> str | None:
    """What picks the output from the form's results; None if it is not among them."""
    if spec.returns_list:
        return f"[{output}]"
    order, name = form.model.order or list(spec.outputs), list(spec.outputs)[output]
    return None if name not in order else f"[{order.index(name)}]" * (len(order) > 1)


class _Renderer:
    def __init__(self, program: SpecProgram, evaluation: Evaluation, framework: str, version: str, mode: str) -> None:
        self.program, self.evaluation, self.framework, self.version = program, evaluation, framework, version
        self.rules = rules_of(framework)
        self.writes = self.rules.writes_in(mode)
        self.inputs = list(program.inputs)
        self.not_in_place: set[int] = set()
        self.conventions: list[tuple[int, str]] = []
        self.refusals: list[str] = []
        self.position = 0
        self.api = ""

    def _forms(self, prepared: PreparedCase, mutates: str | None) -> Iterator[CallForm]:
        for form in prepared.spec.forms.get(self.framework, ()):
            is_offered = form.covers(self.version) and _is_plain(form) and form.mutates == mutates
            if is_offered and not obstacle(form, prepared):
                yield form

    def _bound(self, call: Call, prepared: PreparedCase, mutates: str | None) -> BoundCall | None:
        forms = [f for f in self._forms(prepared, mutates) if _subscript(prepared.spec, f, call.output) is not None]
        if call.numbers:
            # An operator takes a Python number in every framework.
            forms = [form for form in forms if form.call and form.call.style == "operator"] or forms
        return Binder().bind(forms[call.form % len(forms)], prepared) if forms else None

    def _cast(self, text: str, shape: tuple[int, ...], given: str, dtype: str) -> str:
        spec = self.evaluation.specs["astype"]
        call = Call(op=spec.op, result="v0", tensors={"x": "x0"}, params={"dtype": DType(dtype)})
        case = outline_of(spec, call, {"x": Estimate.exactly(blank(shape[:0], given))})
        if bound := self._bound(call, PreparedCase(spec, case, Expectation()), None):
            return _substituted(bound.rendered.text, {"x": text})
        raise Inexpressible(self.position, f"{self.framework} has no call for astype")

    def _constant(self, values: Values) -> str:
        name = f"x{max(int(each[1:]) for each in (*self.program.names(), *(i.name for i in self.inputs))) + 1}"
        numbers = tuple(dtypes.widen(values, np.float64).ravel().tolist())
        self.inputs.append(ProgramInput(name=name, dtype=values.dtype.name, shape=values.shape, source=numbers))
        return name

    def _slots(self, call: Call, evaluated: EvaluatedCall, bound: BoundCall) -> Iterator[tuple[str, str]]:
        spec, case = evaluated.spec, evaluated.case
        for slot, array in zip(bound.rendered.slots, bound.inputs, strict=True):
            if slot.source != "arg":
                yield slot.name, self._constant(dtypes.from_wire(array))
                continue
            name, given = call.tensors[slot.arg], case.args[slot.arg]
            name, given = (name, given) if slot.item is None else (name[slot.item], given[slot.item])
            is_cast = spec.args[slot.arg].follows and not self.rules.promotes and not spec.model.converts_to
            dtype = slot.dtype or (evaluated.dtype if is_cast and spec.op != "astype" else given.dtype.name)
            if dtype != given.dtype.name:
                name = self._cast(str(name), given.shape, given.dtype.name, dtype)
            yield slot.name, str(name)

    def _has_open_dtype(self, call: Call, prepared: PreparedCase) -> bool:
        """Notes the conventions on the way."""
        is_open = (
            len(allowed_dtypes(prepared.spec, prepared.case, call.output)) > 1 and not self.rules.takes_first_dtype
        )
        for cited, convention in prepared.conventions(self.framework):
            if (
                convention.reference
                or convention.set
                or convention.dtypes
                or convention.defaults.keys() & prepared.case.omitted
            ):
                self.conventions.append((self.position, cited.name))
            self.refusals += filter(None, [convention.refuses])
            is_open |= bool(convention.dtypes)
        return is_open

    def _api(self, api: str, slots: Mapping[str, str]) -> str:
        """A method is looked up on the first input, since its own tensor may be the result of a cast."""
        root, _, names = api.partition(".")
        return f"{self.inputs[0].name}.{names}" if root in slots else api

    def _statement(self, call: Call, evaluated: EvaluatedCall) -> str:
        spec, case, _, result, _ = evaluated
        first = next(iter(call.tensors), None)
        # A cast in place fits its tensor, whatever the dtype.
        dtype = case.args[first].dtype.name if first and call.writes else result.dtype
        expected = Expected("out", dtype, blank(result.shape, dtype))
        prepared = PreparedCase(spec, case, Expectation({"output": [expected]}))
        in_place = self._bound(call, prepared, first) if call.writes and self.writes else None
        if not (bound := in_place or self._bound(call, prepared, None)):
            raise Inexpressible(self.position, f"{self.framework} has no call for {spec.op} with these arguments")
        slots = dict(self._slots(call, evaluated, bound))
        text = _substituted(bound.rendered.text, slots)
        if len(self.program.calls) == 1:
            self.api = self._api(bound.rendered.api, slots)
        has_open_dtype = self._has_open_dtype(call, prepared)
        if in_place:
            return text
        if call.writes:
            self.not_in_place.add(self.position)
        text += _subscript(spec, bound.form, call.output) or ""
        return (
            f"{call.result} = {self._cast(text, result.shape, result.dtype, result.dtype) if has_open_dtype else text}"
        )

    def text(self) -> ProgramText:
        statements, calls = [], self.program.calls
        for self.position, call in enumerate(calls):
            statements.append(self._statement(call, self.evaluation.calls[self.position]))
        # A write that only gives its name a new tensor would go unseen.
        outputs = dict.fromkeys([*self.program.outputs, *(calls[at].result for at in sorted(self.not_in_place))])
        meaning = Meaning(self.rules, frozenset(self.not_in_place))
        return ProgramText(
            tuple(statements),
            tuple(self.inputs),
            tuple(outputs),
            meaning,
            tuple(self.conventions),
            tuple(self.refusals),
            self.api,
        )


def render(program: SpecProgram, evaluation: Evaluation, framework: str, version: str, mode: str) -> ProgramText:
    """Any evaluation gives the shapes and dtypes. Raises Inexpressible."""
    return _Renderer(program, evaluation, framework, version, mode).text()
