"""Specs from text, for tests that need no suite on disk."""

from opconform import places
from opconform.cases import profiles
from opconform.spec.library import Library
from opconform.spec.reading import read_text
from opconform.spec.spec import Spec


def spec_text(args, more="", *, op="f", kind="reduction", calls="{torch: torch.f(x)}", reference="own.f"):
    return f"op: {op}\nsummary: A test.\nkind: {kind}\nargs: {args}\nreference: {reference}\ncalls: {calls}\n{more}\n"


def spec_of(args, more="", **options):
    document = read_text("f.yaml", spec_text(args, more, **options))
    return Spec(document, "custom", Library(places.bundled() / "reference"))


def cases_of(spec, dtype="float32", profile="smoke"):
    """With a reference that has no roots and never overflows."""
    return profiles.cases(spec, (dtype,), profile, 0, lambda args, dtype: 1.0)
