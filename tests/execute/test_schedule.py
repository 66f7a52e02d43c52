"""Which modes a target gets: an adapter may declare its own."""

import json

import pytest

from commands import ROOT, doubling, exported, opconform, strict_json, verdicts, write_suite

pytestmark = pytest.mark.slow

STAGED = ("--adapter", ROOT / "tests/adapters/staged.py", "--target", "staged")


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    suite = write_suite(tmp_path_factory.mktemp("suite"), {"own": doubling("own", "toy.twice(x)", dtypes="float32")})
    return (*STAGED, "--suite", suite)


def test_an_adapters_own_mode_is_run_accepted_and_reproduced(words, tmp_path):
    run, baseline = tmp_path / "run", tmp_path / "known.yaml"
    selection = (*words, "--op", "own", "--check", "output", "--out", run)
    assert "fused" in opconform("run", *selection, code=1).stdout
    rows = exported(run)
    assert verdicts(rows, mode="eager") == {"pass"} and "fail" in verdicts(rows, mode="fused")
    assert '"fused"' in opconform("repro", run, "own/output/float32/value", *words, code=0).stdout
    opconform("accept", run, "--baseline", baseline, code=0)
    opconform("run", *selection, "--baseline", baseline, code=0)
    # Only an entry of schema 1 names its modes.
    entry = {"finding": "own/output/float32/value", "modes": ["fused"], "strategies": ["ordinary"]}
    section = {"accepted": ["1.0"], "own_modes": ["fuse"], "known": [entry]}
    baseline.write_text(json.dumps({"frameworks": {"staged": {"cpu": section}}}))
    assert (
        'unknown mode "fused"; did you mean "fuse"?'
        in opconform("run", *selection, "--baseline", baseline, code=2).stderr
    )


def test_it_can_be_named_but_not_misspelt(words):
    tried = strict_json(opconform("try", "own", 3, *words, "--mode", "fused", "--json", code=1).stdout)
    assert [(each["mode"], each["verdict"]) for each in tried["results"]] == [("fused", "fail")]
    assert 'did you mean "fused"?' in opconform("try", "own", 3, *words, "--mode", "fusd", code=2).stderr


@pytest.mark.parametrize(
    ("more", "sampled"), [(("--profile", "smoke"), False), (("--profile", "smoke", "--check", "jvp"), True), ((), True)]
)
def test_smoke_leaves_out_a_check_that_compiles_unless_it_is_named(words, tmp_path, more, sampled):
    opconform("run", *words, "--case", "own/float32/ordinary/67", "--mode", "eager", *more, "--out", tmp_path)
    assert ("jvp" in {row["check"] for row in exported(tmp_path)}) == sampled
