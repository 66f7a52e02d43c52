"""What a run records of a spec, so that its report needs neither the spec nor the reference."""

import inspect
from typing import Any

from .model import Arg
from .spec import Spec


def argument(arg: Arg) -> str:
    facts = ", ".join(f"{key} {value}" for key, value in arg.model_dump(exclude_unset=True).items() if key != "dtypes")
    return ": ".join(filter(None, ["tensor" if arg.is_tensor else "parameter", facts]))


def _definition(spec: Spec) -> str:
    # inspect.getsource would tokenise the module from the function on, which costs as much as a small operator's cases.
    code = inspect.unwrap(spec.function(spec.model.reference, "reference")).__code__
    last = max(line or 0 for _, line, _, _ in code.co_positions())
    try:
        return "".join(inspect.findsource(code)[0][code.co_firstlineno - 1 : last])
    except OSError:
        return ""


def describe(spec: Spec) -> dict[str, Any]:
    model = spec.model
    return {
        "family": spec.family,
        "summary": model.summary,
        "kind": spec.kind.name,
        "accuracy": spec.accuracy,
        "dtypes": spec.dtypes,
        "args": {name: argument(arg) for name, arg in spec.args.items()},
        "reference": model.reference,
        "definition": _definition(spec),
        "calls": {
            framework: [
                {
                    "form": form.name,
                    "call": form.call and form.call.text,
                    **form.model.model_dump(include={"when", "absent"}),
                }
                for form in forms
            ]
            for framework, forms in spec.forms.items()
        },
        "conventions": {
            name: each.model_dump(include={"summary", "source", "frameworks"})
            for name, each in model.conventions.items()
        },
    }
