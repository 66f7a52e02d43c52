"""What `--failed` and `compare` take over from a stored run."""

import pytest

from commands import TOY, doubling, exported, opconform, strict_json, verdicts, write_suite
from opconform.store.database import Store

pytestmark = pytest.mark.slow

TIGHT = "outer:\n  float32: {rtol: 1.0e-7, atol: 0}\n"


@pytest.fixture
def words(tmp_path):
    specs = {name: doubling(f"own_{name}", f"toy.{name}(x)", dtypes="float32") for name in ("rough", "slow")}
    (tmp_path / "tight.yaml").write_text(TIGHT)
    (tmp_path / "elsewhere").mkdir()
    return (*TOY, "--suite", write_suite(tmp_path / "suite", specs), "--check", "output")


def first_run(words, folder, *more):
    opconform("run", *words, "--case", "own_rough/float32/ordinary", *more, "--out", "first", cwd=folder, code=1)
    return folder / "first"


def test_failed_keeps_the_tolerances_from_any_folder(words, tmp_path):
    first = first_run(words, tmp_path, "--tolerances", "tight.yaml")
    again = ("run", *words, "--failed", first, "--out", tmp_path / "second")
    opconform(*again, cwd=tmp_path / "elsewhere", code=1)
    assert verdicts(exported(tmp_path / "second")) == {"fail"}
    opconform(*again, "--tolerances", "default", code=0)
    (tmp_path / "tight.yaml").write_text("summary: Loose again.\n")
    assert "has changed since the run" in opconform(*again, code=0).stderr
    (tmp_path / "tight.yaml").unlink()
    assert "name the run's tolerance table again with --tolerances" in opconform(*again, code=2).stderr


def test_failed_keeps_strict(words, tmp_path):
    opconform("run", *words, "--failed", first_run(words, tmp_path, "--strict"), "--out", tmp_path / "second", code=1)


def test_failed_keeps_the_timeout(words, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    opconform("run", *words, "--case", "own_slow/float32/nan", "--timeout", 0.001, "--out", first, code=1)
    opconform("run", *words, "--failed", first, "--out", second, code=1)
    with Store.open(second) as store:
        assert store.info.selection.timeout == 0.001
    assert "timeout" in verdicts(exported(second))


def test_a_live_side_is_judged_by_the_stored_sides_table(words, tmp_path):
    first = first_run(words, tmp_path, "--tolerances", "tight.yaml")
    adapter, suite = words[:2], words[4:6]
    done = opconform("compare", first, "toy", *adapter, *suite, "--json", cwd=tmp_path / "elsewhere", code=0)
    assert strict_json(done.stdout)["changes"] == []
