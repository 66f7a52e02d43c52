"""Stored runs regenerate a case from its id and check its digest, so cases must keep their bits."""

import hashlib

import pytest

from opconform.spec.suite import load
from written_specs import cases_of


@pytest.mark.parametrize(
    ("op", "dtype", "digest"),
    [
        ("add", "bfloat16", "a5b6caf43419"),
        ("add", "int32", "c9f6fcc8aa36"),
        ("add", "complex64", "574fabf821a1"),
        ("sum", "bfloat16", "50c3664b9a72"),
        ("bilinear", "float32", "227fdd32b64d"),
        ("cholesky", "float32", "4f476c08cb53"),
    ],
)
def test_ids_order_and_inputs_are_those_of_stored_runs(op, dtype, digest):
    found = cases_of(load().specs[op], dtype, "standard")
    cases = [(case.id, case.digest) for case in found if case.strategy not in ("big_integers", "constant")]
    assert hashlib.sha256(repr(cases).encode()).hexdigest()[:12] == digest
