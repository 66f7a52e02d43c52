"""The spec format, version 1. docs/specs.md explains it; docs/spec.schema.json is generated from it."""

import re
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from .. import dtypes
from .kinds import KINDS
from .reading import Mistake
from .releases import is_range

Accuracy = Literal["exact", "quotient", "arithmetic", "elementary", "special", "accumulating", "factorisation"]
#: Those whose calls `capture` can record.
RecordedFramework = Literal["torch", "paddle"]
MATRICES = (
    *("general", "invertible", "ill_conditioned", "singular", "identity", "diagonal"),
    *("symmetric", "positive_definite", "lower", "upper"),
)
if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[tuple(KINDS)]


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _dtype_list(value: Any) -> list[str]:
    names: list[str] = []
    for position, word in enumerate(value.split(",") if isinstance(value, str) else as_list(value)):
        try:
            names += dtypes.expand(word)
        except ValueError as error:
            raise Mistake(str(error), position) from None
    if not names:
        raise ValueError("the list of dtypes is empty")
    return list(dict.fromkeys(names))


def _name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", text):
        raise ValueError(f'"{text}" is not a name: use letters, digits and _, starting with a letter')
    return text


def _word_list(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _alias(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*(\.[A-Za-z]\w*)*", text, re.ASCII):
        raise ValueError(f'"{text}" is not an alias: write a name such as bmm, or a path such as torch.bmm')
    return text


def _versions(text: str) -> str:
    if not is_range(text):
        raise ValueError(f'"{text}" is not a range of versions, such as ">=3.0,<3.3"')
    return text


def _size(value: Any) -> Any:
    if isinstance(value, str) or (type(value) is int and value >= 0):
        return value
    raise ValueError(f"a size is a whole number from 0, or an expression; not {value!r}")


Name = Annotated[str, AfterValidator(_name)]
Alias = Annotated[str, AfterValidator(_alias)]
Text = Annotated[str, Field(min_length=1)]
DTypes = Annotated[list[str], BeforeValidator(_dtype_list, json_schema_input_type=str | list[str])]
Texts = Annotated[list[str], BeforeValidator(as_list, json_schema_input_type=str | list[str])]
WordList = Annotated[list[str], BeforeValidator(_word_list, json_schema_input_type=str | list[str])]
Size = Annotated[Any, AfterValidator(_size)]
Filled = Field(min_length=1)


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Arg(Strict):
    """A tensor, unless it has `values`, `default`, `axis` or `type`: then a parameter, passed as a Python value."""

    dtypes: DTypes | None = None
    """The dtypes that cases are made for. One argument states them; other tensors follow it."""
    dtype: str | None = None
    """A fixed dtype, or `real` for the real counterpart of the case's."""
    shape: list[Size] | str | None = None
    """Sizes and expressions; a list is spliced in, and `...` is any batch shape."""
    domain: Texts = []
    """Where the argument is valid, such as `x > 0`. Outside it only a crash counts.

    A sampler's parameter is tried at the far ends of its domain.
    """
    int_domain: Texts = []
    """Further bounds for integer dtypes."""
    range: tuple[float, float] | None = None
    """Where ordinary values lie."""
    points: list[Any] = []
    """Poles, kinks and other values of the operator's own; their neighbours are tried too."""
    index: Size = None
    """Integers from 0 up to this size, which is left out."""
    unique: bool | str = False
    """No index repeats: in the whole tensor, or along the axis that this expression gives."""
    matrix: Texts = []
    """The kinds of matrix to try."""
    make: str | None = None
    """A function in reference/ that shapes the drawn values, such as by sorting them."""
    count: Annotated[list[Annotated[int, Field(ge=1, le=64)]], Filled] | None = None
    """A list of tensors, of each of these lengths."""
    vary: Size = None
    """The axis along which the tensors of a list differ in size."""
    optional: bool = False
    mostly_absent: bool = False
    """The central case leaves this optional tensor out."""
    scalar: bool = False
    """May be a Python number."""
    grad: bool = True
    overwritten: bool = False
    """Only its shape and dtype matter."""

    values: Annotated[list[Any], Filled] | None = None
    """The values to try, the ordinary one first. A string that starts with `=` is an expression."""
    default: Any = None
    """The value when the argument is left out, which is tried too."""
    axis: str | None = None
    """An axis, or axes, of this tensor."""
    extra: Annotated[int, Field(ge=0, le=8)] = 0
    """How many more axes than that tensor has are valid."""
    type: Literal["dtype"] | None = None

    @property
    def has_default(self) -> bool:
        return "default" in self.model_fields_set

    @cached_property
    def is_tensor(self) -> bool:
        return not self.model_fields_set & {"values", "default", "axis", "type"}

    @cached_property
    def follows(self) -> bool:
        """Whether it is a tensor that holds numbers of the case's dtype."""
        return self.is_tensor and self.index is None and self.dtype is None

    @property
    def is_case_dtype(self) -> bool:
        """Whether it is a parameter whose value is the case's dtype."""
        return bool(self.dtypes) and not self.is_tensor

    @model_validator(mode="after")
    def _one_sort(self) -> Self:
        allowed = {"values", "default", "axis", "extra", "type", "dtypes" if self.type else "domain"}
        for key in sorted(self.model_fields_set - allowed) if not self.is_tensor else ():
            raise Mistake(f'"{key}" is for tensors, but this argument is a parameter', key)
        if self.mostly_absent and not self.optional:
            raise Mistake('only an "optional" tensor can be mostly absent', "mostly_absent")
        if self.range and not -1e300 < self.range[0] < self.range[1] < 1e300:
            raise Mistake("a range is two finite numbers, the lower first", "range")
        return self


class Output(Strict):
    dtype: str = "same"
    """A dtype, an argument, a rule (same, real, complex, float, sum, index), or `=` and an expression for one."""
    grad: bool = True
    unique: bool = True
    """False leaves its values to `judge`."""


def _output(value: Any) -> Any:
    return {"dtype": value} if isinstance(value, str) else value


def _or_empty(value: Any) -> Any:
    return {} if value is None else value


ShortOutput = Annotated[Output, BeforeValidator(_output, json_schema_input_type=str | Output)]


class Form(Strict):
    call: Text | None = None
    absent: Text | None = None
    """Why the framework lacks it. A call beside this is still tried."""
    devices: Texts = []
    """The kinds of device that have it, such as gpu. Elsewhere it is left out, or with `absent` is absent."""
    kernel: Text | None = None
    """Which of its kernels the framework must use. Such a form gets every case, and runs in eager mode only."""
    when: str | None = None
    """The cases that the call can express."""
    versions: Annotated[str, AfterValidator(_versions)] | None = None
    mutates: str | None = None
    """The argument that receives the result; for a name that ends in `_`, the first."""
    updates: Texts = []
    """Tensors that it changes beside giving its result, such as running statistics. They are the last outputs."""
    copies: Texts = []
    """Tensors that a layer copies as it is made. Such a form runs in eager mode only, and has no derivatives."""
    order: list[str | None] | None = None
    """The outputs as the call returns them; null for one to ignore."""
    rename: dict[str, dict[str, Any]] = {}
    """For a parameter, the framework's spelling of its values."""
    layout: dict[str, Text] = {}
    """For a tensor or an output, the spec's axes and then the call's: `N H L E -> N L H E`."""
    axis_sizes: dict[str, Annotated[str, BeforeValidator(str, json_schema_input_type=str | int)]] = {}
    """Expressions for the lengths of axes that a layout splits off."""
    times: str | None = None
    """A tensor that the operator does not take. The result is multiplied by it."""
    plus: str | None = None
    """A tensor that the operator does not take, such as a bias. It is added to the result, after `times`."""
    along: Annotated[int, Field(ge=0, le=8)] | None = None
    """The axis of the call's result at which `times` and `plus` begin. By default they are broadcast."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.call and not self.absent:
            raise ValueError('a form needs "call", or "absent" with the reason')
        if not self.call and (self.devices or self.kernel):
            raise ValueError('a form with "devices" or "kernel" needs "call"')
        return self


def _form(value: Any) -> Any:
    return {"call": value} if isinstance(value, str) else value


def named_forms(value: Any) -> Any:
    alone = isinstance(value, str) or (isinstance(value, dict) and value.keys() & {"call", "absent"})
    return {"": value} if alone else value


ShortForm = Annotated[Form, BeforeValidator(_form, json_schema_input_type=str | Form)]
Forms = Annotated[
    dict[str, ShortForm], Filled, BeforeValidator(named_forms, json_schema_input_type=str | Form | dict[str, ShortForm])
]


class Convention(Strict):
    """Another right answer. A result that matches it `differs`; a refusal that it describes is `unsupported`."""

    summary: Text
    source: Text
    """What shows the intent: a standard, or the framework's documentation, tests or tracker."""
    frameworks: Texts = []
    """Those that may follow it; by default, all."""
    versions: Annotated[str, AfterValidator(_versions)] | None = None
    """The releases of those frameworks that may follow it, such as `<0.10`; by default, all."""
    when: str | None = None
    reference: str | None = None
    set: dict[str, Any] = {}
    """Arguments for the reference, in place of the case's or beside them."""
    defaults: dict[str, Any] = {}
    """Other defaults for arguments that are left out."""
    dtypes: dict[str, str] | str = {}
    """Another dtype rule, for every output or by name."""
    refuses: str | None = None
    """A regular expression for the message with which the framework declines."""
    no_gradient: Texts = []
    """Tensors that the framework declares to get no gradient, though it raises no error."""
    accepts: bool = False
    """The invalid input in `when` has a meaning in this framework."""
    unseeded: bool = False
    """The sampler does not follow the framework's global seed."""


class RealSizes(Strict):
    """Each entry has sizes for symbols, shapes for tensors, or values for parameters."""

    standard: list[dict[str, Any]] = []
    """The first is also for `smoke`, and meets every option."""
    deep: list[dict[str, Any]] = []
    """Further ones, for `deep` and `assert_conforms`."""


def _real_sizes(value: Any) -> Any:
    return {"standard": value} if isinstance(value, list) else value


ShortRealSizes = Annotated[
    RealSizes, BeforeValidator(_real_sizes, json_schema_input_type=list[dict[str, Any]] | RealSizes)
]


class Variant(Strict):
    """Other arguments of the same operator. Any further key replaces the spec's, and null removes it."""

    model_config = ConfigDict(extra="allow")

    summary: Text
    when: str | None = None
    """Which written-out arguments need it; by default, those that the spec lacks."""
    args: dict[Name, dict[str, Any] | None] = {}
    """Each replaces the argument of its name, or is added."""
    calls: Annotated[dict[Name, Any], Filled]
    """The spec's own calls are not inherited."""

    @model_validator(mode="after")
    def _is_the_same_operator(self) -> Self:
        for key in sorted(self.model_fields_set & {"schema", "op", "aliases", "kind", "variants"}):
            raise Mistake(f'a variant cannot change "{key}"', key)
        return self


class SpecModel(Strict):
    """One operator."""

    version: Literal[1] = Field(1, alias="schema")
    op: Name
    summary: Text
    aliases: Annotated[list[Alias], BeforeValidator(_word_list, json_schema_input_type=str | list[str])] = []
    """Other names by which `--op` and the dashboard find it, beside those in its calls. They are never called."""
    kind: KindName
    leading: Annotated[str, AfterValidator(dtypes.canonical)] | None = None
    """The dtype that gets the most cases; by default float32, or else complex64, or else int64."""
    dims: dict[Name, Annotated[list[Any], Filled, BeforeValidator(as_list)]] = {}
    """The sizes to try for each symbol, the ordinary one first."""
    args: Annotated[dict[Name, Annotated[Arg, BeforeValidator(_or_empty)]], Filled]
    where: Texts = []
    shapes: list[dict[str, list[Annotated[int, Field(ge=0)]]]] = []
    """Shapes to run in every profile and dtype."""
    real_sizes: ShortRealSizes | None = None
    """In place of those that follow from the kind and the symbols."""
    long_broadcasts: list[dict[str, Any]] = []
    """Entries as for `real_sizes`, at which a gradient sums thousands of terms; in place of those that are derived."""
    also_without: Texts = []
    """Optional tensors that some frameworks cannot pass. Every shape and parameter is also tried without them."""
    mixed: list[Annotated[list[Annotated[str, AfterValidator(dtypes.canonical)]], Field(min_length=2)]] | None = None
    """Dtypes that differ between the tensors, in their order."""
    converts_to: str | None = None
    """A dtype parameter. The tensors are converted to it first, and the result is held to that dtype's precision."""
    output: ShortOutput | None = None
    outputs: Annotated[dict[Name, ShortOutput], Filled] | None = None
    reference: str
    judge: str | None = None
    accuracy: Accuracy | None = None
    atol: Literal["absolute", "slice", "derivatives", "none"] | None = None
    non_finite: Literal["exact", "loose"] | None = None
    """`loose` takes NaN and the infinities as one."""
    signed_zeros: bool = False
    """A standard fixes the sign of a zero result."""
    modes: Texts = []
    """Graph modes to run for every dtype and form, in every profile."""
    skip: dict[str, Text] = {}
    """Strategies and checks that do not apply, each with the reason."""
    calls: Annotated[dict[Name, Forms], Filled]
    conventions: dict[Name, Convention] = {}
    invalid: list[dict[str, Any]] = []
    """Parameter values, or shapes of tensors, that must be refused."""
    examples: list[dict[str, Any]] = []
    """Literal arguments, and under `expect` what the reference must give for them."""
    variants: dict[Name, Variant] = {}
    """Options that change the shapes or the sorts of the arguments. They run from the `standard` profile on."""


class CallsFile(Strict):
    """One framework's calls to operators that are specified elsewhere."""

    version: Literal[1] = Field(1, alias="schema")
    framework: Name
    calls: dict[Name, Forms] = {}
    """By operator."""
    variants: dict[Name, dict[Name, Forms]] = {}
    """Calls by operator, and then by variant."""
    conventions: dict[Name, dict[Name, Convention]] = {}
    """By operator, and then by name. They hold for this framework alone."""


class MappingFile(Strict):
    """How one framework's recorded calls are put in the specs' terms."""

    version: Literal[1] = Field(1, alias="schema")
    framework: RecordedFramework
    calls: list[str] = []
    backward: list[str] = []
    """Rules for calls that compute gradients."""
    aliases: dict[str, WordList] = {}
    """For a function, others that take the same arguments and give the same result."""
    left_out: WordList = []
    """Functions that compute nothing."""
    signatures: dict[str, Texts] = {}
    """The parameters of the functions in the specs' calls, for each overload."""
    keywords: list[list[str]] = []
    """Groups of keywords that stand for each other."""
    ignored: WordList = []
    """Parameters that never change a result's values."""
