"""Dense layers, embeddings and attention."""

from functools import partial

import numpy as np

from opconform.ref import Tensor, array, in_blocks, plain, undecided


def _linear(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    y = x @ weight.T
    return y if bias is None else y + bias


@array
def linear(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    if weight.ndim == 2 and weight.size > x.size:
        return in_blocks(_linear, x, weight, bias, axes=[None, 0, -1], to=x.ndim - 1)
    return in_blocks(_linear, x, weight, bias, axes=[0 if x.ndim > 1 else None, None, None])


@array
def bilinear(x1: Tensor, x2: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    y = np.einsum("...i,oij,...j->...o", x1, weight, x2)
    return y if bias is None else y + bias


def _is_padding(indices: Tensor, weight: Tensor, padding_idx: int | None) -> Tensor:
    return np.isin(indices, [] if padding_idx is None else [padding_idx % len(weight)])


@array
def embedding(weight: Tensor, indices: Tensor, padding_idx: int | None) -> Tensor:
    """The padding row is looked up like any other, but as a constant."""
    rows = weight[indices]
    return np.where(_is_padding(indices, weight, padding_idx)[..., None], plain(rows), rows)


@array
def embedding_zero_padded(weight: Tensor, indices: Tensor, padding_idx: int | None) -> Tensor:
    return np.where(_is_padding(indices, weight, padding_idx)[..., None], 0, weight[indices])


@array
def embedding_bag(
    weight: Tensor, indices: Tensor, offsets: list[int], mode: str, per_sample_weights: Tensor, padding_idx: int | None
) -> Tensor:
    """Padding is left out of its bag, and an empty bag gives zeros."""
    rows = weight[indices] if per_sample_weights is None else weight[indices] * per_sample_weights[:, None]
    kept = ~_is_padding(indices, weight, padding_idx)
    bags = [rows[members[kept[members]]] for members in np.split(np.arange(len(indices)), offsets[1:])]
    return np.stack([getattr(np, mode if len(bag) else "sum")(bag, 0) for bag in bags])


@array
def scaled_dot_product_attention(
    query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Tensor:
    """A boolean mask is true where a query may attend. Any other is added to the scores."""
    if enable_gqa:
        key, value = (np.repeat(each, query.shape[-3] // each.shape[-3], -3) for each in (key, value))

    def attend(query: Tensor, key: Tensor, value: Tensor, mask: Tensor, places: Tensor) -> Tensor:
        scores = query @ key.mT * (1 / np.sqrt(np.longdouble(query.shape[-1])) if scale is None else scale)
        if mask is not None:
            scores = np.where(mask, scores, -np.inf) if mask.dtype == bool else scores + mask
        if is_causal:
            scores = np.where(np.arange(key.shape[-2]) <= places[:, None], scores, -np.inf)
        weights = np.exp(scores - plain(scores).max(-1, keepdims=True))
        return weights / weights.sum(-1, keepdims=True) @ value

    rank = max(each.ndim for each in (query, key, value, attn_mask) if each is not None)
    growth = max(key.shape[-2] // max(4 * key.shape[-1], 1), 1)
    by_queries = partial(in_blocks, attend, axes=[-2, None, None, -2, 0], to=rank - 2, growth=growth)
    by_heads = partial(in_blocks, by_queries, axes=[-3] * 4 + [None], to=rank - 3, growth=growth)
    places = np.arange(query.shape[-2])
    return in_blocks(by_heads, query, key, value, attn_mask, places, axes=[-4] * 4 + [None], to=rank - 4, growth=growth)


def with_a_key_for_each_query(drawn: Tensor) -> Tensor:
    """A boolean mask in which a row with nothing true gets its last element."""
    return drawn | (~drawn.any(-1, keepdims=True) & (np.arange(drawn.shape[-1]) == drawn.shape[-1] - 1))


@array
def attention_in_layout(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor,
    is_causal: bool,
    scale: float | None,
    enable_gqa: bool,
    layout: str = "BHSD",
) -> Tensor:
    """BSHD has the positions before the heads. A query with no key to attend to gets zeros or NaN, by framework."""
    if layout not in ("BHSD", "BSHD"):
        raise ValueError(f"the layout is BHSD or BSHD, not {layout}")

    def swapped(x: Tensor) -> Tensor:
        return np.swapaxes(x, -3, -2) if layout == "BSHD" else x

    no_key = ~attn_mask.any(-1, keepdims=True) if attn_mask is not None and attn_mask.dtype == bool else np.False_
    mask = attn_mask | no_key if no_key.any() else attn_mask
    y = scaled_dot_product_attention(swapped(query), swapped(key), swapped(value), mask, is_causal, scale, enable_gqa)
    return undecided(swapped(y), swapped(np.broadcast_to(no_key, y.shape))) if no_key.any() else swapped(y)
