"""What a run records of a spec, so that its report needs neither the spec nor the reference."""

import inspect
import linecache

from ..records import Record
from .model import Arg
from .releases import in_versions
from .spec import CallForm, Spec


class CallInfo(Record):
    form: str
    call: str | None = None
    when: str | None = None
    absent: str | None = None
    devices: list[str] = []
    kernel: str | None = None
    versions: str | None = None
    order: list[str | None] | None = None
    rename: dict[str, dict[str, str]] = {}  # for a parameter, the spec's values and the framework's, as Python
    mutates: str | None = None
    updates: list[str] = []
    layout: dict[str, str] = {}
    times: str | None = None
    plus: str | None = None

    def covers(self, version: str) -> bool:
        return in_versions(version, self.versions)


class ConventionInfo(Record):
    summary: str
    source: str = ""
    frameworks: list[str] | None = None


class VariantInfo(Record):
    summary: str
    args: dict[str, str] = {}  # those that differ from the spec's
    outputs: list[str] = []
    reference: str = ""


class OperatorInfo(Record):
    family: str = "other"
    summary: str = ""
    aliases: list[str] = []
    kind: str = ""
    accuracy: str = ""
    dtypes: list[str] = []
    args: dict[str, str] = {}
    outputs: list[str] = []
    reference: str = ""
    definition: str = ""
    calls: dict[str, list[CallInfo]] = {}
    conventions: dict[str, ConventionInfo] = {}
    variants: dict[str, VariantInfo] = {}


def argument(arg: Arg) -> str:
    facts = ", ".join(f"{key} {value}" for key, value in arg.model_dump(exclude_unset=True).items() if key != "dtypes")
    return ": ".join(filter(None, ["tensor" if arg.is_tensor else "parameter", facts]))


def _definition(spec: Spec) -> str:
    # inspect.getsource would tokenise the module from the function on, which costs as much as a small operator's cases.
    code = inspect.unwrap(spec.function(spec.model.reference, "reference")).__code__
    last = max(line or 0 for _, line, _, _ in code.co_positions())
    linecache.checkcache(code.co_filename)
    return "".join(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 : last])


def _call_info(form: CallForm) -> CallInfo:
    model = form.model
    return CallInfo(
        form=form.name,
        call=form.call.text if form.call else None,
        rename={name: {repr(k): repr(v) for k, v in values.items()} for name, values in model.rename.items()},
        mutates=form.mutates,
        **model.model_dump(
            include={"when", "absent", "devices", "kernel", "versions", "order", "updates", "layout", "times", "plus"}
        ),
    )


def _variant_info(variant: Spec, spec: Spec) -> VariantInfo:
    args = {name: argument(arg) for name, arg in variant.args.items() if arg != spec.args.get(name)}
    args |= {name: "not taken" for name in spec.args if name not in variant.args}
    model = variant.model
    return VariantInfo(summary=model.summary, args=args, outputs=list(variant.outputs), reference=model.reference)


def describe(spec: Spec) -> OperatorInfo:
    model = spec.model
    conventions = {
        name: ConventionInfo(summary=each.summary, source=each.source, frameworks=each.frameworks)
        for variant in spec.with_variants
        for name, each in variant.model.conventions.items()
    }
    calls: dict[str, list[CallInfo]] = {}
    for variant in spec.with_variants:
        for framework, forms in variant.forms.items():
            calls.setdefault(framework, []).extend(map(_call_info, forms))
    return OperatorInfo(
        family=spec.family,
        summary=model.summary,
        aliases=model.aliases,
        kind=model.kind,
        accuracy=spec.accuracy,
        dtypes=list(spec.dtypes),
        args={name: argument(arg) for name, arg in spec.args.items()},
        outputs=list(spec.outputs),
        reference=model.reference,
        definition=_definition(spec),
        calls=calls,
        conventions=conventions,
        variants={name: _variant_info(variant, spec) for name, variant in spec.variants.items()},
    )
