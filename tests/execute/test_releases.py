"""What only some releases have is unsupported in the others, and their defects still fail."""

import pytest

from commands import doubling, exported, having, opconform, verdicts, write_suite
from opconform.errors import InputError
from opconform.spec.releases import in_versions
from opconform.spec.suite import load

ADAPTER = """
import os
from types import SimpleNamespace

import numpy as np
from opconform_worker import Adapter, Array

def raising(message, condition=lambda x: True):
    def kernel(x):
        if condition(x):
            raise ValueError(message)
        return x + x
    return kernel

class Aging(Adapter):
    name = "aging"
    empty_tensors = ">=2"

    def load(self, modes):
        kernels = {"refused": raising("no such method"), "broken": raising("out of order"), "wrong": lambda x: x * 4}
        kernels |= {"thrice": lambda x: x * 3, "later": lambda x: x + x}
        return {"aging": SimpleNamespace(**kernels, hollow=raising("null pointer", lambda x: not x.size))}

    def version(self):
        return os.environ["VERSION"]

    def tensor(self, array):
        return np.array(array.data)

    def array(self, tensor):
        return Array(tensor.dtype.name, np.array(tensor))
"""
OLD = "conventions:\n  old: {{summary: Not before 2., source: A test., frameworks: [aging], versions: '<2', {}}}"
REFUSES = OLD.format("refuses: no such method")
THRICE = "\n@array\ndef thrice(x):\n    return 3 * x\n"


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    """The same kernels under two version numbers."""
    folder = tmp_path_factory.mktemp("aging")
    (folder / "adapter.py").write_text(ADAPTER)
    more = {"refused": REFUSES, "broken": REFUSES, "wrong": REFUSES, "thrice": OLD.format("reference: own.thrice")}
    specs = {op: doubling(op, f"aging.{op}(x)", "aging", "[float32]", more.get(op, "")) for op in (*more, "hollow")}
    specs["later"] = doubling("later", "{call: aging.later(x), versions: '>=2'}", "aging", "[float32]")
    words = ["--adapter", folder / "adapter.py", "--target", "aging", "--suite", write_suite(folder, specs, THRICE)]
    words += ["--case", ",".join(f"{op}/float32/ordinary" for op in specs), "--check", "output", "--profile", "smoke"]
    for version in ("1.9", "2.0"):
        opconform("run", *words, "--out", folder / version, env={"VERSION": version}, code=1)
    return [*exported(folder / "1.9"), *exported(folder / "2.0")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("op", "old", "new"),
    [
        ("refused", "unsupported", "fail"),
        ("broken", "fail", "fail"),
        ("wrong", "fail", "fail"),
        ("thrice", "differs", "fail"),
        ("later", "unsupported", "pass"),
    ],
)
def test_only_what_is_stated_is_excused_and_only_in_those_releases(rows, op, old, new):
    assert [verdicts(rows, op=op, case="/67", version=version) for version in ("1.9", "2.0")] == [{old}, {new}]


@pytest.mark.slow
def test_an_unsupported_result_gives_the_reason(rows):
    assert "Not before 2." in having(rows, op="refused", version="1.9")[0]["message"]
    assert having(rows, op="later", version="1.9")[0]["message"] == "the call needs aging>=2"


@pytest.mark.slow
def test_raising_on_an_empty_tensor_fails_once_a_release_takes_them(rows):
    assert verdicts(rows, op="hollow", version="1.9") == {"pass", "unsupported"}
    assert verdicts(rows, op="hollow", version="2.0") == {"pass", "fail"}


@pytest.mark.parametrize(
    ("version", "is_new"),
    [("3.2.2", False), ("3.3.0+cpu", True), ("3.3.0.dev20250901", True), ("0.0.0", True), ("main", True)],
)
def test_a_nightly_counts_as_its_release_and_a_build_without_a_number_as_the_newest(version, is_new):
    assert (in_versions(version, ">=3.3"), in_versions(version, "<3.3")) == (is_new, not is_new)


def test_a_conventions_versions_need_their_framework(tmp_path):
    spec = doubling("mine", "aging.mine(x)", "aging", more=REFUSES.replace("frameworks: [aging], ", ""))
    with pytest.raises(InputError, match=r'mine\.yaml:\d+: "versions" are those of one framework'):
        load((str(write_suite(tmp_path, {"mine": spec})),))
