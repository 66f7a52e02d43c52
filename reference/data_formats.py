"""Where a batch has its channels. A format such as NHWC has them last; NCHW, and None, after the batch."""

import numpy as np

from opconform.ref import Tensor

_FORMATS = {3: ("NCL", "NCW", "NLC", "NWC"), 4: ("NCHW", "NHWC"), 5: ("NCDHW", "NDHWC")}


def _has_channels_last(x: Tensor, data_format: str | None) -> bool:
    if data_format is not None and data_format not in _FORMATS.get(x.ndim, ()):
        raise ValueError(f"{data_format} is no format of {x.ndim} axes")
    return data_format is not None and data_format.endswith("C")


def channels_first(x: Tensor, data_format: str | None) -> Tensor:
    return np.moveaxis(x, -1, 1) if _has_channels_last(x, data_format) else x


def in_format(y: Tensor, data_format: str | None) -> Tensor:
    """The inverse of `channels_first`."""
    return np.moveaxis(y, 1, -1) if _has_channels_last(y, data_format) else y
