"""Replies that are easy to misread: nothing returned, and text that is no text."""

import pytest

from commands import TOY, UNIFORM_LAW, doubling, exported, having, opconform, uniform_sampler, verdicts, write_suite
from opconform.execute.replies import of_status
from opconform_worker.protocol import Reply, Status


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replies")
    specs = {name: uniform_sampler(f"own_{name}", f"toy.{name}_(x)") for name in ("fill", "squares")}
    specs |= {
        name: doubling(f"own_{name}", f"toy.{call}(x)", dtypes="float32")
        for name, call in (("double", "double_"), ("garble", "garble"))
    }
    words = ("--suite", write_suite(folder / "suite", specs, UNIFORM_LAW), "--op", "own_*", "--profile", "smoke")
    opconform("run", *TOY, *words, "--check", "output,distribution", "--out", folder / "run", code=1)
    return folder / "run"


def test_an_in_place_call_that_returns_none_is_judged_by_what_it_wrote(run):
    rows = exported(run)
    assert verdicts(rows, op="own_double", case="/ordinary/") == {"pass"}
    assert verdicts(rows, op="own_fill", case="/ordinary/", check="distribution") == {"pass"}
    assert verdicts(rows, finding="own_squares/distribution/float32/law") == {"fail"}


def test_an_undecodable_byte_in_an_exception_fails_only_its_case(run):
    rows = having(exported(run), op="own_garble")
    assert {row["message"] for row in having(rows, verdict="fail")} == {"RuntimeError: cannot open caf\\udce9.bin"}
    assert verdicts(rows, case="/ordinary/") == {"pass"}
    for form in ("junit", "csv", "markdown"):
        assert "udce9" in opconform("export", run, "--format", form, code=0).stdout


@pytest.mark.parametrize(("status", "verdict"), [(Status.DEVICE_FULL, "skipped"), (Status.RAISED, "crash")])
def test_a_broken_context_is_a_crash_unless_the_card_is_full(status, verdict):
    assert of_status(Reply(status, context_broken=True)).verdict == verdict
