"""Flash attention: causal, or with a padding mask and grouped heads. Shapes are (batch, heads, tokens, width)."""

import math
from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import LOG2_E, last_tile_start, rounded, tiles
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def causal_attention(q, k, v):
    scores = q @ k.transpose(-2, -1) / math.sqrt(q.shape[-1])
    future = torch.ones(scores.shape[-2:], dtype=torch.bool, device=q.device).triu(1)
    weights = torch.softmax(scores.masked_fill(future, -math.inf), dim=-1, dtype=torch.float32)
    return weights.to(v.dtype) @ v


def grouped_attention(q, k, v, is_token):
    return F.scaled_dot_product_attention(q, k, v, attn_mask=is_token[:, None, None, :], enable_gqa=True)


def causal_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return tuple(sample.normal(2, 3, 141, 40) for _ in "qkv")


def grouped_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    position = torch.arange(150)
    padded_left, padded_right = position >= 37 + seed % 5, position < 117 - seed % 7
    is_token = torch.stack([padded_left, padded_right])
    return sample.normal(2, 6, 75, 48), sample.normal(2, 2, 150, 48), sample.normal(2, 2, 150, 48), is_token


@dataclass(frozen=True)
class FlashAttention(Kernel):
    """Causal unless it is given a padding mask."""

    tile: int = 64
    splits: int = 1  # shares of the keys that are reduced apart and then merged, as in flash decoding
    base_2: bool = False
    half_weights: bool = True  # the second product's operands are in the input dtype, and delta uses the stored output

    def exp(self, x):
        return torch.exp2(x) if self.base_2 else torch.exp(x)

    def operand(self, x, dtype):
        return rounded(x, dtype) if self.half_weights else x

    def key_heads(self, q, k):
        """The head of k and v that each head of q reads."""
        heads = torch.arange(q.shape[1])
        return heads % k.shape[1] if self.fault == "heads_interleaved" else heads // (q.shape[1] // k.shape[1])

    def mask(self, q, k, is_token):
        """What is added to the scores."""
        if is_token is None:
            visible = torch.ones(q.shape[2], k.shape[2], dtype=torch.bool).tril(int(self.fault == "mask_off_by_one"))
        elif self.fault == "mask_off_by_one":
            visible = (is_token | F.pad(is_token[:, :-1], (1, 0)))[:, None, None, :]
        else:
            visible = (is_token[:1] if self.fault == "mask_of_first_sequence" else is_token)[:, None, None, :]
        return torch.where(visible, 0.0, -math.inf)

    def scores(self, q, k, mask):
        width = 1 << (q.shape[-1] - 1).bit_length() if self.fault == "scale_of_padded_width" else q.shape[-1]
        scale = width**-0.5 * (LOG2_E if self.base_2 else 1) * (1.02 if self.fault == "scale_2_percent_large" else 1)
        return q @ k.mT * scale + mask

    def reduce_keys(self, q, k, v, mask, steps, dtype):
        """Online softmax over some tiles of keys: the maximum, the sum of weights and the weighted sum of values."""
        maximum = torch.full_like(q[..., :1], torch.finfo(torch.float32).min)
        total, values = 0, 0
        for keys in steps:
            scores = self.scores(q, k[:, :, keys], mask[..., keys])
            previous, maximum = maximum, torch.maximum(maximum, scores.amax(-1, keepdim=True))
            if self.fault == "no_maximum":
                previous = maximum = torch.zeros_like(maximum)
            weights, rescale = self.exp(scores - maximum), self.exp(previous - maximum)
            total = total * rescale + weights.sum(-1, keepdim=True)
            if self.fault != "values_not_rescaled":
                values = values * rescale
            values = values + self.operand(weights, dtype) @ v[:, :, keys]
        return maximum, total, values

    def forward(self, q, k, v, is_token=None):
        heads, mask = self.key_heads(q, k), self.mask(q, k, is_token)
        loaded = q.float(), k.float()[:, heads], v.float()[:, heads]
        steps = tiles(k.shape[2], self.tile)
        if self.fault == "last_key_tile_dropped":
            steps = steps[:-1]
        shares = [steps[first :: self.splits] for first in range(min(self.splits, len(steps)))]
        partial = [self.reduce_keys(*loaded, mask, share, q.dtype) for share in shares]
        maxima, totals, values = map(torch.stack, zip(*partial, strict=True))
        maximum = maxima.amax(0)
        rescale = 1 if self.fault == "splits_not_rescaled" else self.exp(maxima - maximum)
        total = (totals * rescale).sum(0)
        result = (values * rescale).sum(0) / total
        lse = maximum + (total.log2() if self.base_2 else total.log())
        if self.fault == "backward_half_lse":
            lse = rounded(lse, q.dtype)
        output = result.to(q.dtype)
        return output, (q, k, v, mask, output if self.half_weights else result, lse)

    def backward(self, q, k, v, mask, output, lse, grad):
        dtype, heads, key_shape = q.dtype, self.key_heads(q, k), k.shape
        q, k, v, grad = q.float(), k.float()[:, heads], v.float()[:, heads], grad.float()
        delta = (grad * output.float()).sum(-1, keepdim=True)
        if self.fault == "backward_last_deltas_missing":
            delta[:, :, last_tile_start(q.shape[2], self.tile) :] = 0
        if self.fault == "backward_padding_not_masked":
            mask = torch.zeros_like(mask)
        if self.fault == "backward_diagonal_masked":
            mask = mask.clone().fill_diagonal_(-math.inf)
        grad_q, grad_k, grad_v = torch.zeros_like(q), torch.zeros_like(k), torch.zeros_like(v)
        for keys in tiles(k.shape[2], self.tile):
            weights = self.exp(self.scores(q, k[:, :, keys], mask[..., keys]) - lse)
            grad_scores = self.operand(weights * (grad @ v[:, :, keys].mT - delta), dtype)
            grad_q += grad_scores @ k[:, :, keys]
            grad_k[:, :, keys] = grad_scores.mT @ q
            grad_v[:, :, keys] = self.operand(weights, dtype).mT @ grad
        scale = q.shape[-1] ** -0.5
        grad_k *= scale * (1.02 if self.fault == "backward_key_2_percent_large" else 1)
        if self.fault == "backward_group_not_summed":
            group = len(heads) // key_shape[1]
            return grad_q * scale, grad_k[:, ::group], grad_v[:, ::group]
        return grad_q * scale, *(torch.zeros(key_shape).index_add_(1, heads, part) for part in (grad_k, grad_v))


HONEST = {
    "flash": FlashAttention(),
    "flash_exp2": FlashAttention(tile=32, base_2=True),
    "split_keys": FlashAttention(tile=32, splits=3),
    "float32_weights": FlashAttention(tile=128, half_weights=False),
}

PROBLEMS = (
    Problem(
        "causal_attention",
        causal_attention,
        causal_inputs,
        HONEST,
        faults={
            **faults_of(FlashAttention(), "mask_off_by_one", "values_not_rescaled", "no_maximum"),
            **faults_of(FlashAttention(), "last_key_tile_dropped", "scale_2_percent_large"),
            **faults_of(FlashAttention(), "backward_diagonal_masked", "backward_last_deltas_missing"),
            **faults_of(FlashAttention(), "backward_half_lse", dtypes=HALF_DTYPES),
        },
    ),
    Problem(
        "grouped_attention",
        grouped_attention,
        grouped_inputs,
        HONEST,
        faults={
            **faults_of(FlashAttention(), "heads_interleaved", "mask_off_by_one", "mask_of_first_sequence"),
            **faults_of(FlashAttention(splits=2), "splits_not_rescaled", "scale_of_padded_width"),
            **faults_of(FlashAttention(), "backward_group_not_summed", "backward_padding_not_masked"),
            **faults_of(FlashAttention(), "backward_key_2_percent_large"),
        },
    ),
)
