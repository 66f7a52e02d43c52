"""The script that a run keeps for each failing finding."""

from commands import ROOT, doubling, write_suite
from opconform import api
from opconform.gate.summary import Summary
from opconform.report.text.terminal import run_report
from opconform.run import small_examples
from opconform.store.database import Store


def test_an_error_while_making_a_script_is_reported(tmp_path, monkeypatch):
    def broken(*arguments):
        raise KeyError("a mistake of ours")

    monkeypatch.setattr(small_examples, "write", broken)
    monkeypatch.delenv("OPCONFORM_DEBUG", raising=False)
    suite = write_suite(tmp_path / "suite", {"own": doubling("own", "toy.shout(x)", dtypes="float32")})
    adapter = ROOT / "tests/adapters/toy.py"
    run = api.run("toy", adapters=adapter, suites=suite, cases="own/float32/nan", checks="output", out=tmp_path / "run")
    assert run.exit_code == 1
    with Store.open(run.folder) as store:
        printed = "\n".join(map(str, run_report(Summary.of(store), run.folder)))
    assert (
        "could not write 1 of the scripts; for own/output/float32/exception: KeyError('a mistake of ours')" in printed
    )
    (page,) = (run.folder / "pages").glob("finding-*")
    assert "a mistake of ours" in page.read_text()
