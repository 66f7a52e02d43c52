"""torch, with kernel.py imported so that its operator is there.

opconform run --adapter examples/fused/adapter.py --suite examples/fused --target torch==2.13.0 --op bias_swiglu
"""

import importlib
from collections.abc import Sequence
from typing import Any

from opconform_worker.adapters.torch import TorchAdapter


class WithKernel(TorchAdapter):
    name = "torch"

    def load(self, modes: Sequence[str]) -> dict[str, Any]:
        namespace = super().load(modes)
        importlib.import_module("kernel")
        return namespace
