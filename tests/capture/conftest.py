import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from commands import command, python_of
from opconform.workloads.records import TensorSummary, Workload
from opconform.workloads.workload_file import read_workload

SCRIPTS = Path(__file__).parent / "scripts"


class BothRuns(NamedTuple):
    plain: subprocess.CompletedProcess
    captured: subprocess.CompletedProcess
    workload: Workload

    def calls(self, word, size=None):
        """Those of a function, whose first tensor has an axis of this size."""

        def sizes(call):
            values = [*call.args, *call.kwargs.values()]
            values = [value[0] if isinstance(value, tuple) and value else value for value in values]
            return next(value.shape for value in values if isinstance(value, TensorSummary))

        named = [call for call in self.workload.calls if call.name.endswith(f".{word}")]
        return [call for call in named if size is None or size in sizes(call)]


@pytest.fixture(scope="session")
def run_both(tmp_path_factory):
    """Runs a script by itself, and under capture."""

    def run(target, script):
        out = tmp_path_factory.mktemp("capture") / "model.yaml"
        python = python_of(target)
        environ = os.environ | {"OMP_NUM_THREADS": "1"}
        captured, plain = (
            subprocess.run([*start, SCRIPTS / script], capture_output=True, text=True, env=environ, check=False)
            for start in (command("capture", "--target", target, "--out", out, "--"), [python])
        )
        return BothRuns(plain, captured, read_workload(out))

    return run
