"""opconform new"""

import json
import keyword
import os
import re
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import InputError, one_of

#: What each kind fills into the spec and the reference.
_KINDS = {
    "elementwise": {
        "what": "square",
        "args": "",
        "passed": "x",
        "expect": "[1, 4]",
        "mark": "scalar",
        "type": "Ball",
        "params": "",
        "body": "x * x",
    },
    "reduction": {
        "what": "sum of the squares",
        "args": "  axis: {axis: x, default: -1}\n",
        "passed": "x, axis",
        "expect": "5",
        "mark": "array",
        "type": "Tensor",
        "params": ", axis: int",
        "body": "(x * x).sum(axis)",
    },
}
_SPEC = """\
# yaml-language-server: $schema={schema}
op: {op}
summary: The {what} of x.
kind: {kind}
args:
  x: {{dtypes: floats}}
{args}reference: {op}.{op}
calls:
  {framework}: {framework}.{op}({passed})
examples:
  - {{x: [1, 2], expect: {expect}}}
"""
_REFERENCE = '''\
from opconform.ref import {type}, {mark}


@{mark}
def {op}(x: {type}{params}) -> {type}:
    """The {what} of x."""
    return {body}
'''


def new(
    op: Annotated[str, Argument(metavar="OP", help="The new operator's name.")],
    suite: Annotated[Path, Option(metavar="DIR", help="The suite; it is made if it is not there.")] = Path(),
    kind: Annotated[str, Option(metavar="K", help="elementwise or reduction.")] = "elementwise",
    family: Annotated[str, Option(metavar="NAME", help="The folder under specs/.")] = "custom",
    framework: Annotated[str, Option(metavar="NAME", help="The framework of its first call.")] = "torch",
) -> None:
    """Write a spec and a reference that pass lint, to edit into your operator's."""
    from .. import places
    from ..spec.model import SpecModel
    from ..spec.suite import NOT_FAMILIES, scan, yaml_files

    for what, name in (("an operator", op), ("a family", family), ("a framework", framework)):
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name) or keyword.iskeyword(name) or name in NOT_FAMILIES:
            raise InputError(f'"{name}" cannot name {what}: use letters, digits and _, and no keyword of Python')
    specs = scan([str(suite)] if yaml_files(suite / "specs") else [])[0].specs
    if op in specs:
        raise InputError(f"{op} is specified already, in {specs.places[op][0]}")
    kind = one_of("kind", kind, _KINDS)
    fields = _KINDS[kind] | {"op": op, "kind": kind, "framework": framework}
    spec, reference = suite / "specs" / family / f"{op}.yaml", suite / "reference" / f"{op}.py"
    schema = suite / ("docs" if suite.resolve() == places.bundled() else "") / "spec.schema.json"
    for path in (spec, reference):
        if path.exists():
            raise InputError(f"{path}: it is there already, and is left as it is")
    texts = {
        spec: _SPEC.format(**fields, schema=os.path.relpath(schema, spec.parent)),
        reference: _REFERENCE.format(**fields),
    }
    if not schema.exists():
        texts[schema] = json.dumps(SpecModel.model_json_schema(), indent=1) + "\n"
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
            print(f"wrote {path}")
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be written: {error.strerror}") from None
    print("The call and the reference are placeholders. Edit them, then:")
    print(f"  opconform lint --suite {shlex.quote(str(suite))} --op {op}")
