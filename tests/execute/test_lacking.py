"""An adapter's `lacks`. The adapter here aborts if it is sent what FATAL names."""

import json
from types import SimpleNamespace

import pytest

import layout_suite
from commands import exported, having, opconform, verdicts
from opconform.run.preparing import prepared_for
from opconform.selection import Selection
from opconform.spec.suite import load
from opconform.targets.lacks import reasons
from opconform.terms import CHECKS

INFERENCE = {"LACKS": json.dumps({"gradients": "It only infers.", "complex": ""}), "FATAL": "grad complex64 complex128"}


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = layout_suite.write(tmp_path_factory.mktemp("lacking"))
    (folder / "specs/last.yaml").write_text("framework: last\ncalls: {rfft: 'last.rfft(x, n, axis, norm)'}")
    return folder


def test_what_it_lacks_is_unsupported_with_its_reason_and_never_sent(suite, tmp_path):
    rows = layout_suite.results(suite, tmp_path / "run", code=0, **INFERENCE)
    assert verdicts(rows, dtype="float64", check="output", case="/ordinary/") == {"pass"}
    for fields, message in [
        ({"dtype": "complex128"}, "last has no complex"),
        ({"dtype": "float64", "check": "grad"}, "last has no gradients: It only infers."),
        ({"dtype": "float64", "check": "jvp"}, "last has no gradients: It only infers."),
    ]:
        assert {(row["verdict"], row["message"]) for row in having(rows, **fields)} == {("unsupported", message)}


def test_an_operator_that_gives_a_lacking_dtype_is_unsupported(suite, tmp_path):
    words = ("--op", "rfft", "--dtype", "float32", "--profile", "smoke", "--out", tmp_path / "run")
    opconform("run", *layout_suite.options(suite), *words, env=INFERENCE)
    assert {row["message"] for row in exported(tmp_path / "run")} == {"last has no complex"}


def test_the_reference_is_spared_only_what_every_target_lacks():
    spec = load().specs["exp"]
    lacking, whole = (
        SimpleNamespace(info=SimpleNamespace(lacks=reasons("f", dict.fromkeys(words, ""))))
        for words in (["grad", "complex"], [])
    )

    def expected(targets, dtype):
        cases = Selection(profile="smoke").generate(spec, (dtype,))[:1]
        return set(next(prepared_for(targets, spec, cases, CHECKS))[0].expectation.checks)

    assert expected([lacking], "complex64") == set()
    assert expected([lacking], "float32") == {"output", "jvp"}
    assert expected([lacking, whole], "float32") == {"output", "grad", "grad2", "jvp"}


def test_doctor_names_what_it_lacks_and_does_not_try_it(suite):
    env = {"LACKS": '["gradients", "complex", "bf16", "float32"]', "FATAL": "grad complex64 complex128 float32"}
    said = opconform("doctor", *layout_suite.options(suite)[:4], env=env, code=0).stdout
    assert "grad, grad2, jvp (last has no gradients)" in said
    assert "8 round-trip" in said


@pytest.mark.parametrize(
    ("word", "said"), [("gradient", 'did you mean "gradients"'), ("output", 'unknown check or dtype "output"')]
)
def test_a_word_that_means_nothing_stops_the_target(suite, word, said):
    assert said in opconform("doctor", *layout_suite.options(suite)[:4], env={"LACKS": f'["{word}"]'}, code=3).stdout
