"""Choosing elements by a boolean mask."""

import numpy as np

from opconform.ref import Tensor, array, put


@array
def where(condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return np.where(condition, x, y)


@array
def masked_select(x: Tensor, mask: Tensor) -> Tensor:
    return x[np.broadcast_to(mask, x.shape)]


@array
def masked_fill(x: Tensor, mask: Tensor, value: float) -> Tensor:
    return np.where(mask, value, x)


@array
def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    places = np.flatnonzero(np.broadcast_to(mask, x.shape))
    return put(x.reshape(-1), places, source.reshape(-1)[: len(places)]).reshape(x.shape)
