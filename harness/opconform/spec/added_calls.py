"""A calls file: one framework's calls and conventions, added to specs that lie elsewhere."""

from .library import Library
from .model import CallsFile, named_forms
from .reading import Document
from .spec import Spec


def is_calls_file(document: Document) -> bool:
    return isinstance(document.data, dict) and "framework" in document.data and "op" not in document.data


class AddedCalls:
    def __init__(self, document: Document, library: Library) -> None:
        file = document.validate(CallsFile)
        self.document, self.library, self.framework = document, library, file.framework
        #: Each operator that the file is about, and the key that it first stands under.
        self.ops = {op: "calls" if op in file.calls else "conventions" for op in (*file.calls, *file.conventions)}

    def added_to(self, spec: Spec) -> Spec:
        source, framework, base, op = self.document, self.framework, spec.document, spec.op
        data, added_parts, added = dict(base.data), dict(base.added_parts), dict(spec.added)
        if op in source.data.get("calls", {}):
            forms = dict(named_forms(data["calls"].get(framework, {})))
            for name, form in named_forms(source.data["calls"][op]).items():
                if name in forms:
                    has = f'the form "{name}"' if name else "a call"
                    message = f"{op} has {has} for {framework} already; give this form another name"
                    raise source.error(message, "calls", op, name)
                forms[name] = form
                added_parts["calls", framework, name] = (source, ("calls", op, name))
            data["calls"] = {**data["calls"], framework: forms}
        for name, convention in source.data.get("conventions", {}).get(op, {}).items():
            place, known = ("conventions", op, name), data.get("conventions", {})
            if name in known:
                raise source.error(f'{op} has a convention "{name}" already; give this one another name', *place)
            data["conventions"] = {**known, name: {**convention, "frameworks": [framework]}}
            added_parts["conventions", name], added[name] = (source, place), self.library
        return Spec(Document(base.name, data, base.lines, added_parts), spec.family, spec.library, added)
