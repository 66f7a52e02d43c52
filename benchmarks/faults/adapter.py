"""torch, with the one fault that the file at $OPCONFORM_FAULT names. To see a fault as a user would:

echo one_pass_variance > fault
OPCONFORM_FAULT=$PWD/fault opconform run --adapter benchmarks/faults/adapter.py --target torch==2.13.0 --op var

After the name may come `control` (the wrapper without its fault) and `usual` (run the usual test in each call).
"""

import os
import sys
from pathlib import Path

from opconform_worker.adapters.torch import TorchAdapter

sys.path.insert(0, str(Path(__file__).parents[1]))


class Planted(TorchAdapter):
    name = "torch"

    def load(self, modes):
        namespace = super().load(modes)
        import faults.usual

        self.faults = faults
        return namespace

    def select(self, device):
        # Each worker is forked afresh and comes here first, so one import of torch serves all faults, each alone.
        if words := Path(os.environ["OPCONFORM_FAULT"]).read_text().split():
            fault = self.faults.FAULTS[words[0]]
            around = [self.faults.usual.tested(fault)] if "usual" in words else []
            self.faults.fault.plant(fault, "control" not in words, *around)
        return super().select(device)
