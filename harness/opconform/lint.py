"""What can be known about a spec without a framework: that its cases build, and its reference and calls take them."""

from .cases import literals, profiles
from .cases.settings import settings
from .cases.symbols import setting_for
from .errors import InputError
from .execute.calls import Binder, obstacle
from .expect import cache
from .expect.compute import reference
from .expect.readings import PreparedCase
from .judge.examples import example_mistake
from .ref.marks import mark_of
from .spec.spec import Spec
from .spec.strategies import ORDINARY
from .terms import CHECKS


def _check_real_sizes(spec: Spec) -> None:
    """A run passes over an entry that is not valid, since the conditions of `assert_conforms` may make it so."""
    listed, central = spec.model.real_sizes, settings(spec, (profiles.leading(spec)[0],), 0)[0]
    for entry in (*listed.standard, *listed.deep) if listed else ():
        with spec.at("real_sizes"):
            setting_for(central, entry)


def check_spec(spec: Spec) -> None:
    """Raises InputError for the first mistake."""
    for variant in spec.with_variants:
        _check_variant(variant)


def _check_variant(spec: Spec) -> None:
    reference(spec)
    for name, convention in spec.model.conventions.items():
        if convention.reference:
            reference(spec, convention.reference, "conventions", name)
    if spec.model.judge:
        mark = mark_of(spec.function(spec.model.judge, "judge"))
        if not mark or mark.sort != "properties":
            raise spec.document.error(f"{spec.model.judge} must be marked with @properties from opconform.ref", "judge")
    _check_real_sizes(spec)
    forms = [form for each in spec.forms.values() for form in each if form.call]
    generated = [case for dtype in profiles.leading(spec) for case in cache.cases(spec, (dtype,), "smoke", 0)]
    cases = [case for case in generated if case.strategy == ORDINARY]
    cases += [case for dtype in spec.dtypes for case in literals.examples(spec, dtype, 0) if case.expect]
    binder, unused = Binder(), set(forms)
    for case in cases:
        prepared = PreparedCase.of(spec, case, CHECKS if case.central and not case.layouts else ())
        expectation = prepared.expectation
        if expectation.problem and not expectation.lacks_precision:
            raise spec.document.error(f"on {case.id} {expectation.problem}", "reference")
        if mistake := example_mistake(spec, case, expectation):
            raise InputError(mistake)
        for form in forms:
            if not obstacle(form, prepared):
                binder.bind(form, prepared)
                unused.discard(form)
    # A form may be for other dtypes than the leading ones, as a kernel for half types is.
    for dtype in spec.dtypes if unused else ():
        for case in cache.cases(spec, (dtype,), "smoke", 0)[:1]:
            prepared = PreparedCase.of(spec, case, ())
            unused -= {form for form in unused if not obstacle(form, prepared) and binder.bind(form, prepared)}
    if unused:
        form = min(unused, key=lambda form: form.line)
        reason = obstacle(form, PreparedCase.of(spec, cases[0], ()))
        raise InputError(f"{form.line}: this form fits no ordinary case: {reason}")
