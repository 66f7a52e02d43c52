"""A framework's own words for what its adapter NAME.py does, from the macros in NAME.script.jinja beside it.

templates/defaults.jinja lists the macros. An adapter without such a file gets templates/through_adapter.jinja.
"""

import ast
import contextlib
import functools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2

from opconform_worker.protocol import Status

from .. import dtypes
from ..errors import InputError
from ..targets.frameworks import WORKER
from ..terms import NO_ANSWER
from . import bundle, literals
from .failure import Failure
from .literals import commas, indented
from .variables import Variables, is_reserved

_TEMPLATES = Path(__file__).parent / "templates"
_DEFINED_NAME = re.compile(r"^ *(?:def |class )?(\w+)(?: =|\()", re.MULTILINE)
_JINJA = jinja2.Environment(
    extensions=["jinja2.ext.do"],
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: commas(value) if isinstance(value, (list, dict)) else value,
)
_JINJA.filters.update(
    array=literals.array,
    nested=literals.nested,
    numbers_by_bits=literals.numbers_by_bits,
    tupled=literals.tupled,
    packed=literals.packed,
    unpacked=literals.unpacked,
    ascii=ascii,
    bundle=bundle.bundle,
    path_in_checkout=bundle.path_in_checkout,
    findall=lambda text, pattern: re.findall(pattern, text),
)
_JINJA.tests.update(listed=literals.is_listed, beyond_numpy=dtypes.is_beyond_numpy)
_compiled = functools.cache(_JINJA.from_string)


@functools.cache
def _constants(source: bytes) -> dict[str, Any]:
    """The literals that an adapter's module and classes assign, so that a template need not repeat its tables."""
    lines, found = ast.parse(source).body, {}
    for line in lines + [inner for node in lines if isinstance(node, ast.ClassDef) for inner in node.body]:
        if isinstance(line, (ast.Assign, ast.AnnAssign)) and line.value:
            name = ast.unparse(line.targets[0] if isinstance(line, ast.Assign) else line.target)
            with contextlib.suppress(ValueError, TypeError):
                found[name] = ast.literal_eval(line.value)
    return found


class Dialect:
    """Each macro is a method that gives source: `dialect.seed(7)`."""

    def __init__(self, failure: Failure) -> None:
        target, arrays = failure.target.target, failure.arrays
        framework = target.framework
        adapter = Path(framework.file or WORKER / "adapters" / f"{framework.name}.py")
        own = adapter.with_suffix(".script.jinja")
        self.file = own if own.exists() else _TEMPLATES / "through_adapter.jinja"
        sources = [file.read_text("utf-8", "replace") for file in (_TEMPLATES / "defaults.jinja", self.file)]
        constants = _constants(adapter.read_bytes())
        self._own_names = {framework.speaks, *_DEFINED_NAME.findall("\n".join(sources))}
        self.failure, self.has_views = failure, bool(constants.get("views", True))
        self.variables = Variables(failure, self.is_taken)
        context = {
            **vars(self.variables),
            "dialect": self,
            "compute": self.compute,
            "function": self.function,
            "adapter": constants,
            "framework": framework,
            "worker": str(WORKER),
            "device": target.device,
            "shortcuts": target.shortcuts,
            "task": failure.task,
            "symptom": failure.outcome.symptom,
            "unreached": any(array is None for array in arrays) if arrays else len(failure.task.wrt) > 1,
            "untracked": bool(arrays) and all(array is None for array in arrays),
            "constant_gradient": failure.reply.constant_gradient,
        }
        with self._blaming("its macros"):
            modules = [_compiled(source).make_module(context) for source in sources]
        self._macros = {name: macro for module in modules for name, macro in vars(module).items()}

    def __getattr__(self, name: str) -> Callable[..., str]:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._macros:
            raise InputError(f'{self.file}: this script needs the macro "{name}"')

        def render(*arguments: object) -> str:
            with self._blaming(f'the macro "{name}"'):
                return str(self._macros[name](*arguments)).removesuffix("\n")

        return render

    @contextlib.contextmanager
    def _blaming(self, part: str) -> Iterator[None]:
        try:
            yield
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{self.file}:{error.lineno}: {error.message}") from None
        except (jinja2.TemplateError, TypeError, AttributeError) as error:
            raise InputError(f"{self.file}: in {part}: {error}") from None

    def is_taken(self, name: str) -> bool:
        return is_reserved(name) or name in self._own_names

    def compute(self) -> str:
        """Statements that make the call, and leave its value in `result`."""
        failure, task = self.failure, self.failure.task
        spelled = dict(zip(task.params, self.variables.inputs, strict=True))
        before, after = [], []
        if task.written is not None:
            param = task.params[task.written]
            # Like the worker, a gradient's script writes into a copy, since a leaf may not be written.
            if task.wrt:
                spelled[param] = self.clone(spelled[param])
            if _may_return_none(failure):
                if task.wrt:
                    before, spelled[param] = [f"written = {spelled[param]}"], "written"
                after = [f"result = {spelled[param]} if result is None else result"]
        if _may_return_list_of_one(failure):
            after.append("result = result[0] if isinstance(result, (list, tuple)) else result")
        lines = self.spelled("\n".join([*task.statements, f"result = {task.text}"]), spelled)
        return "\n".join([*before, lines, *after])

    def spelled(self, source: str, tensors: Mapping[str, str]) -> str:
        return ast.unparse(_Spelling(self, tensors).visit(ast.parse(source)))

    def body(self) -> list[str]:
        """Statements that return the differentiated outputs, or if there are none the whole result."""
        lines, returned = self.compute().split("\n"), commas(self.variables.picked) or "result"
        if returned == "result" and len(lines) == 1:
            return [f"return {lines[0].removeprefix('result = ')}"]
        return [*lines, f"return {returned}"]

    def function(self, params: Sequence[str], name: str = "call") -> str:
        return "\n".join([f"def {name}({commas(params)}):", *indented(self.body())])


class _Spelling(ast.NodeTransformer):
    """Gives a call's tensors the script's names, and its dtypes and `key()` the framework's."""

    def __init__(self, dialect: Dialect, tensors: Mapping[str, str]) -> None:
        self.dialect, self.tensors = dialect, tensors

    def visit_Name(self, node: ast.Name) -> ast.Name:
        if node.id in self.tensors:
            return ast.Name(self.tensors[node.id])
        return ast.Name(self.dialect.dtype(node.id)) if node.id in dtypes.NAMES else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        return ast.Name(self.dialect.key()) if ast.unparse(node) == "key()" else self.generic_visit(node)


def _may_return_none(failure: Failure) -> bool:
    """Of an in-place call. Only a reply with a result says whether it does."""
    result_is_used = bool(failure.task.wrt) or failure.outcome.symptom not in NO_ANSWER
    return failure.reply.returns_none or (failure.reply.status is not Status.OK and result_is_used)


def _may_return_list_of_one(failure: Failure) -> bool:
    """A worker flattens what a call returns, so a list of one tensor looks like the tensor."""
    is_one = failure.results + failure.other_results == 1 and bool(failure.reply.outputs)
    return is_one and failure.call.spec.returns_list and not failure.task.text.endswith("]")
