"""Which programs a selection asks for."""

from collections.abc import Sequence

from ..errors import InputError, unknown
from ..selection import NOTHING, Selection, matching_ids
from ..spec.spec import Spec
from ..spec.suite import Catalogue
from ..terms import PROGRAM
from .generation.builder import DTYPES
from .generation.from_specs import can_be_called
from .generation.generator import dtype_of
from .ids import ProgramId
from .reference.outline import takes

CHECKS = ("output", "grad")
#: In the profile `deep`: for the whole catalogue, and for each operator that is named.
_IN_DEEP, _IN_DEEP_FOR_EACH = 1000, 3
#: With more operators than this, programs are not steered towards them.
_MOST_NAMED = 100


def _dtypes(selection: Selection, spec: Spec | None = None) -> list[str]:
    chosen = [name for name in DTYPES if name in (selection.dtypes or DTYPES)]
    return [name for name in chosen if not spec or takes(spec, name)]


def _named(selection: Selection, catalogue: Catalogue) -> list[Spec] | None:
    """Those operators of which each program must call one; None if any will do."""
    names = catalogue.names(selection.ops)
    if len(names) > _MOST_NAMED:
        return None
    return [
        spec for spec in map(catalogue.specs.__getitem__, names) if can_be_called(spec) and _dtypes(selection, spec)
    ]


def _numbered(selection: Selection, named: Sequence[Spec] | None) -> list[ProgramId]:
    if named == [] or not _dtypes(selection):
        return []
    in_deep = _IN_DEEP_FOR_EACH * len(named) if named else _IN_DEEP
    found = []
    for number in range(selection.programs or in_deep):
        spec = named[number % len(named)] if named else None
        dtype = dtype_of(selection.seed, number, _dtypes(selection, spec))
        found.append(ProgramId(selection.seed, number, dtype, spec.op if spec else ""))
    return found


def chosen_programs(selection: Selection, catalogue: Catalogue) -> list[ProgramId]:
    if selection.forms or not set(CHECKS) & set(selection.all_checks):
        return []
    words = [word for word in selection.cases if word.partition("/")[0] == PROGRAM]
    whole = [each for each in map(ProgramId.parse, words) if each and each.dtype in _dtypes(selection)]
    for each in whole:
        if each.op and not (each.op in catalogue.specs and can_be_called(catalogue.specs[each.op])):
            raise InputError(f"--case: {unknown('operator', each.op, catalogue.specs)}")
    prefixes = [word for word in words if not ProgramId.parse(word)]
    if selection.cases and not prefixes:
        return whole
    numbered = {str(each): each for each in _numbered(selection, _named(selection, catalogue))}
    matching = matching_ids(prefixes, numbered) if prefixes else numbered
    return list(dict.fromkeys([*whole, *(each for text, each in numbered.items() if text in matching)]))


def specs_for(selection: Selection, catalogue: Catalogue) -> list[Spec]:
    """Those that were asked for. Raises InputError if nothing but programs was, and there are none."""
    if not selection.has_operator_cases and not chosen_programs(selection, catalogue):
        limits = f"they have no forms; their checks are {' and '.join(CHECKS)}, and their dtypes {', '.join(DTYPES)}"
        raise InputError(
            f"{NOTHING}: programs call no sampler, and no operator without one right, real result; {limits}"
        )
    return [] if selection.has_operator_cases else catalogue.select(selection.ops)
