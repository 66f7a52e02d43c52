"""As tiled_adapter.py, with the variant of the kernels that rounds more often."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from honest.tiled_adapter import Tiled


class SplitK(Tiled):
    name = "torch"
    split = True
