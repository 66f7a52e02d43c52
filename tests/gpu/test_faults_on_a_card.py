"""What CUDA really says and does on an assertion, an illegal address and a full card."""

from commands import ROOT, doubling, doubling_with_bad_input, exported, having, opconform, verdicts, write_suite


def test_an_assertion_a_fault_and_a_full_card_are_told_apart(torch_target, tmp_path):
    specs = {name: doubling_with_bad_input(name, f"faulty.{name}(x)", "faulty") for name in ("asserts", "strays")}
    specs["hungry"] = doubling("hungry", "faulty.hungry(x)", "faulty", "[float32]")
    own = ("--adapter", ROOT / "tests/adapters/faulty_cuda.py", "--suite", write_suite(tmp_path / "suite", specs))
    own += ("--target", "faulty:" + torch_target.partition(":")[2])
    words = ("--op", ",".join(specs), "--check", "output,raises", "--mode", "eager", "--profile", "smoke", "-j", "3")
    said = opconform("run", *own, *words, "--out", tmp_path / "run", code=1).stdout
    rows = exported(tmp_path / "run")
    assert verdicts(rows, op="asserts", check="raises") == {"pass"}
    assert verdicts(rows, op="asserts") == {"pass", "skipped"}
    (fault,) = having(rows, op="strays", check="raises")
    assert fault["verdict"] == "crash"
    assert "illegal memory access" in fault["message"]
    assert verdicts(rows, op="strays", case="/ordinary/") == {"pass"}
    assert verdicts(rows, op="hungry") == {"pass", "skipped"}
    assert "calls of hungry found the device's memory full" in said
    assert "confirmed" in opconform("repro", tmp_path / "run", "strays/raises", *own, code=0).stderr
