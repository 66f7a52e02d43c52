"""torch, with the kernels of blocked.py in place of its own. They take only the arguments of cases at real sizes:

opconform run --adapter benchmarks/honest/tiled_adapter.py --target torch==2.13.0 --case matmul/bfloat16/real_size
"""

import sys
from pathlib import Path

from opconform_worker.adapters.torch import TorchAdapter

sys.path.insert(0, str(Path(__file__).parents[1]))


class Tiled(TorchAdapter):
    name = "torch"
    split = False

    def load(self, modes):
        namespace = super().load(modes)
        from honest.blocked import BlockedKernels

        kernels = BlockedKernels(self.split)
        for name in (name for name in vars(BlockedKernels) if name[0] != "_"):
            owner = self.torch if name in ("matmul", "softmax", "var") else self.torch.nn.functional
            setattr(owner, name, getattr(kernels, name))
        return namespace
