"""What the shapes and parameters of cases depend on."""

import pytest

from opconform.errors import InputError
from written_specs import cases_of, spec_of

ARGS = "{x: {dtypes: floats}, bias: {optional: true}, n: {values: [1, 2, 3]}}"
PASSES = "torch: 'torch.f(x, bias, n)'"


def digests(spec):
    return [(case.id, case.digest) for case in cases_of(spec)]


def test_calls_do_not_change_the_cases():
    alone = spec_of(ARGS, calls=f"{{{PASSES}}}")
    assert digests(spec_of(ARGS, calls=f"{{{PASSES}, mine: 'mine.f(x, n)'}}")) == digests(alone)


def test_also_without_tries_every_parameter_without_the_tensor():
    def met(more):
        return {case.args["n"] for case in cases_of(spec_of(ARGS, more)) if "bias" in case.omitted}

    assert met("") < met("also_without: [bias]") == {1, 2, 3}


def test_also_without_takes_only_optional_tensors():
    with pytest.raises(InputError, match=r'f\.yaml:7: unknown optional tensor "x"'):
        spec_of(ARGS, "also_without: [x]")


@pytest.mark.parametrize(
    ("values", "where"),
    [("['=2 if x.dtype == float16 else 1']", "[]"), ("[1, 2]", "['(n == 2) == (x.dtype == float16)']")],
)
def test_settings_follow_the_dtype_where_the_spec_reads_it(values, where):
    spec = spec_of(f"{{x: {{dtypes: floats}}, n: {{values: {values}}}}}", f"where: {where}")
    assert {case.args["n"] for case in cases_of(spec, "float32")} == {1}
    assert {case.args["n"] for case in cases_of(spec, "float16")} == {2}


def test_dtypes_that_share_settings_get_tensors_of_their_own():
    spec = spec_of("{x: {dtypes: [float32, complex128]}, weight: {dtype: real}}")
    found = {(name, values.dtype.name) for case in cases_of(spec, "complex128") for name, values in case.arrays()}
    assert found == {("x", "complex128"), ("weight", "float64")}
