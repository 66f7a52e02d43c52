"""What each user must be able to read off the output, and run as it is printed."""

import html
import re
import shlex
import shutil
import sys

import pytest

from commands import TOY, doubling, opconform, write_suite
from opconform.errors import InputError
from opconform.spec import suite

pytestmark = pytest.mark.slow


def printed_repro(done):
    line = next(line for line in done.stdout.splitlines() if line.strip().startswith("opconform repro"))
    return shlex.split(line)[1:]


def test_the_printed_command_reproduces_a_failure_of_an_own_adapter(shifted):
    words = printed_repro(shifted("run", code=1, a="far"))
    assert "confirmed" in opconform(*words, env={"FAULTS": '{"a": "far"}'}, code=0).stderr


def test_the_dashboard_of_a_gated_run_leads_with_what_is_new(shifted, tmp_path):
    baseline = tmp_path / "baseline.yaml"
    shifted("first", code=1, a="nan", b="right")
    opconform("accept", tmp_path / "first", "--baseline", baseline, code=0)
    shifted("same", "--baseline", baseline, code=0, a="nan", b="right")
    assert "No new failure" in (tmp_path / "same/index.html").read_text()
    shifted("worse", "--baseline", baseline, code=1, a="nan", b="tail")
    page = (tmp_path / "worse/index.html").read_text()
    new = page.partition('id="new"')[2].partition("</ul>")[0]
    assert "1 new or worse finding" in page and "s_b" in new and "s_a" not in new
    assert page.count("· in the baseline") == 1


def test_a_regression_comes_with_the_command_for_its_script(shifted, tmp_path):
    shifted("old", a="right")
    shifted("new", version="2.0", a="far")
    words = printed_repro(opconform("compare", tmp_path / "old", tmp_path / "new", code=1))
    assert words[1] == str(tmp_path / "new")
    assert "confirmed" in opconform(*words, env={"FAULTS": '{"a": "far"}', "VERSION": "2.0"}, code=0).stderr


def test_several_targets_get_a_matrix_and_rivals_are_told_apart(shifting_suite, tmp_path):
    own = write_suite(tmp_path / "suite", {"both": doubling("both", "toy.rough(x)") + "\n  shifting: shifting.a(x)\n"})
    adapters = ("--adapter", TOY[1].with_name("shifting.py"), "--target", "shifting", *TOY)
    chosen = ("--suite", own, "--op", "both", "--check", "output", "--profile", "smoke", "--out", tmp_path / "run")
    shown = opconform("run", *adapters, *chosen, env={"FAULTS": '{"a": "absent"}'}).stdout
    assert any(line.split()[:2] == ["both", "missing"] and "imprecise" in line for line in shown.splitlines())
    sides = (tmp_path / "run", tmp_path / "run", "--target", "toy==1.0", "--target", "shifting==1.0")
    assert "MISSING  shifting==1.0  both  output in float32,float64" in opconform("compare", *sides, code=0).stdout


def test_a_run_that_judged_nothing_says_why(shifted):
    assert "no such API: shifting.a" in shifted("run", code=3, a="absent").stderr


def test_operators_are_found_by_the_names_in_a_model_and_all_misses_are_told():
    names = suite.load().names
    assert names(["F.interpolate", "nn.LayerNorm", "torch.nn.GELU", "torch.Tensor.median"]) == [
        *("gelu", "interpolate", "layer_norm", "median")
    ]
    with pytest.raises(InputError, match=r'(?s)"torch\.foo".*"torch\.bar"'):
        names(["torch.foo", "gelu", "torch.bar"])


def test_every_printed_command_works_from_another_folder(tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    write_suite(home / "suite", {"own": doubling("own", "toy.shout(x)", dtypes="float32")})
    shutil.copy(TOY[1], home / "toy.py")
    (home / "env").symlink_to(sys.prefix)
    elsewhere.mkdir()
    named = ("--suite", "suite", "--adapter", "toy.py", "--target", "mine=toy@env")
    done = opconform("run", *named, "--case", "own/float32/nan", "--check", "output", "--out", "run", cwd=home, code=1)
    (page,) = (home / "run/pages").glob("finding-*")
    outputs = [done.stdout, html.unescape(page.read_text())]
    outputs.append(opconform("export", "run", "--format", "markdown", cwd=home, code=0).stdout)
    (command,) = {re.search(r"opconform (repro [^<\n]*)", output)[1] for output in outputs}
    assert "confirmed" in opconform(*shlex.split(command), cwd=elsewhere, code=0).stderr
