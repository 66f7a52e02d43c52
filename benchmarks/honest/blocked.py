"""Kernels as they are written for a GPU, in torch: tiles, float32 accumulators, and gradients of their own.

Each rounds to the input's dtype only where such kernels are known to. Two variants differ in where that is.
"""

import math

import torch

F = torch.nn.functional
#: The adapter replaces the one in F.
_cross_entropy = F.cross_entropy
_TILE, _SPLITS, _BLOCK, _LANES = 32, 8, 1024, 32


def _function(forward, backward):
    """`forward` gives the result and what to keep; `backward` takes the cotangent and that, and gives each gradient."""

    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(ctx, *tensors):
            result, ctx.kept = forward(*tensors)
            ctx.dtype = result.dtype
            return result

        @staticmethod
        def backward(ctx, cotangent):
            return tuple(each if each is None else each.to(ctx.dtype) for each in backward(cotangent, *ctx.kept))

    return Kernel.apply


def _online_maximum_and_sum(rows):
    """In one pass over blocks, with the sum rescaled whenever the maximum grows."""
    # From -inf, a first block that is wholly masked would give NaN.
    greatest, total = torch.full_like(rows[..., :1], torch.finfo(rows.dtype).min), torch.zeros_like(rows[..., :1])
    for block in rows.split(_BLOCK, -1):
        grown = torch.maximum(greatest, block.amax(-1, True))
        greatest, total = grown, total * (greatest - grown).exp() + (block - grown).exp().sum(-1, True)
    return greatest, total


def _welford(rows):
    """The mean and the sum of squared deviations. Each lane takes every so-manyth element, and the lanes are merged."""
    lanes = min(max(_LANES, rows.shape[-1] // 256), rows.shape[-1])
    count, mean, squares = (torch.zeros_like(rows[..., :lanes]) for _ in range(3))
    for step in rows.split(lanes, -1):
        used = slice(step.shape[-1])
        count[..., used] += 1
        deviation = step - mean[..., used]
        mean[..., used] += deviation / count[..., used]
        squares[..., used] += deviation * (step - mean[..., used])
    overall = (count * mean).sum(-1, True) / rows.shape[-1]
    return overall, (squares + count * (mean - overall).square()).sum(-1, True)


def _column_sums(rows):
    """Blocks of rows are added in turn, as by atomics on a float32 buffer."""
    return sum(block.sum(0) for block in rows.reshape(-1, rows.shape[-1]).split(128))


class BlockedKernels:
    """With `split`, products are split along K with partial sums in the dtype, and rms_norm rounds before it scales."""

    def __init__(self, split):
        self.split = split

    def _product(self, a, b, dtype):
        """In float32, for the caller to round."""
        width = -(-a.shape[-1] // _SPLITS) if self.split else _TILE
        parts = (x @ y for x, y in zip(a.float().split(width, -1), b.float().split(width, -2), strict=True))
        return sum(part.to(dtype).float() if self.split else part for part in parts)

    def matmul(self, x, y):
        def backward(g, x, y):
            return self._product(g, y.mT, g.dtype), self._product(x.mT, g, g.dtype)

        return _function(lambda x, y: (self._product(x, y, x.dtype).to(x.dtype), (x, y)), backward)(x, y)

    def linear(self, x, weight, bias=None):
        def forward(x, weight, bias):
            y = self._product(x, weight.T, x.dtype)
            return (y if bias is None else y + bias).to(x.dtype), (x, weight)

        def backward(g, x, weight):
            by_bias = None if bias is None else _column_sums(g.float())
            return self._product(g, weight, g.dtype), self._product(g.T, x, g.dtype), by_bias

        return _function(forward, backward)(x.flatten(0, -2), weight, bias).unflatten(0, x.shape[:-1])

    def conv2d(self, x, weight, bias=None, stride=1, padding=0, dilation=1, groups=1):
        """As a product with the patches, whose gradient is folded back in float32."""
        patches = F.unfold(x.float(), weight.shape[2:], dilation, padding, stride).unflatten(1, (groups, -1))
        y = self._product(weight.float().reshape(groups, len(weight) // groups, -1), patches, x.dtype).flatten(1, 2)
        shape = torch.conv2d(x.to("meta"), weight.to("meta"), None, stride, padding, dilation, groups).shape
        return (y if bias is None else y + bias.float()[:, None]).reshape(shape).to(x.dtype)

    def softmax(self, x, dim):
        def forward(rows):
            greatest, total = _online_maximum_and_sum(rows.float())
            y = ((rows.float() - greatest).exp() / total).to(x.dtype)
            return y, (y.float(),)

        kernel = _function(forward, lambda g, y: [y * (g.float() - (g.float() * y).sum(-1, True))])
        return kernel(x.movedim(dim, -1)).movedim(-1, dim)

    def cross_entropy(self, x, labels, weight=None, label_smoothing=0.0, **options):
        greatest, total = _online_maximum_and_sum(x.detach().float())
        # The last term is zero, and has the gradient of the logarithm of the sum.
        shares = (x.float() - greatest).exp().sum(-1, True) / total
        logs = x.float() - greatest - total.log() - (shares - shares.detach())
        weight = None if weight is None else weight.float()
        if label_smoothing:
            return _cross_entropy(logs, labels, weight, label_smoothing=label_smoothing, **options).to(x.dtype)
        return F.nll_loss(logs, labels, weight, **options).to(x.dtype)

    def scaled_dot_product_attention(self, query, key, value, attn_mask=None, is_causal=False, scale=None, **options):
        """Flash attention: the weights, and the gradient of the scores, are rounded before they are multiplied."""
        dtype, scale = query.dtype, scale or query.shape[-1] ** -0.5
        groups, (queries, keys) = query.shape[1] // key.shape[1], (query.shape[-2], key.shape[-2])
        mask = torch.zeros(queries, keys) if attn_mask is None else attn_mask.float()
        if is_causal:
            mask = mask.masked_fill(torch.arange(keys) > torch.arange(queries)[:, None], -math.inf)
        blocks = [slice(start, start + 128) for start in range(0, keys, 128)]

        def rounded(tensor):
            return tensor.to(dtype).float()

        def forward(q, k, v):
            q, k, v = q.float(), k.float().repeat_interleave(groups, 1), v.float().repeat_interleave(groups, 1)
            greatest, total, y = torch.full_like(q[..., :1], -math.inf), 0, 0
            for block in blocks:
                scores = q @ k[..., block, :].mT * scale + mask[:, block]
                grown = torch.maximum(greatest, scores.amax(-1, True))
                weights, factor = (scores - grown).exp(), (greatest - grown).exp()
                total, y = total * factor + weights.sum(-1, True), y * factor + rounded(weights) @ v[..., block, :]
                greatest = grown
            y = (y / total).to(dtype)
            return y, (q, k, v, y.float(), greatest + total.log())

        def backward(g, q, k, v, y, log_total):
            weights = (q @ k.mT * scale + mask - log_total).exp()
            by_scores = rounded(weights * (g.float() @ v.mT - (g.float() * y).sum(-1, True)))
            shared = (by_scores.mT @ q * scale, rounded(weights).mT @ g.float())
            return by_scores @ k * scale, *(each.unflatten(1, (-1, groups)).sum(2) for each in shared)

        return _function(forward, backward)(query, key, value)

    def var(self, x, dim=None, correction=1, keepdim=False):
        def forward(rows):
            mean, squares = _welford(rows.float())
            return (squares / (rows.shape[-1] - correction)).to(x.dtype), (rows.float() - mean,)

        kernel = _function(forward, lambda g, centred: [2 * g.float() * centred / (centred.shape[-1] - correction)])
        axes = tuple(range(x.ndim)) if dim is None else (dim,) if isinstance(dim, int) else tuple(dim)
        last = tuple(range(-len(axes), 0))
        y = kernel(x.movedim(axes, last).flatten(-len(axes))).unflatten(-1, [1] * len(axes)).movedim(last, axes)
        return y if keepdim else y.squeeze(axes)

    def _normalised(self, x, weight, bias, eps, centre):
        def forward(x, weight, bias):
            rows = x.float()
            mean, squares = _welford(rows) if centre else (0, rows.square().sum(-1, True))
            factor = torch.rsqrt(squares / x.shape[-1] + eps)
            unit = (rows - mean) * factor
            scaled = unit.to(x.dtype).float() if self.split and not centre else unit
            y = scaled * (1 if weight is None else weight) + (0 if bias is None else bias)
            return y.to(x.dtype), (unit, scaled, factor)

        def backward(g, unit, scaled, factor):
            g = g.float()
            inner = g if weight is None else g * weight
            by_x = factor * (inner - unit * (inner * unit).mean(-1, True) - (inner.mean(-1, True) if centre else 0))
            by_weight = None if weight is None else _column_sums(g * scaled)
            return by_x, by_weight, None if bias is None else _column_sums(g)

        return _function(forward, backward)(x, weight, bias)

    def layer_norm(self, x, shape, weight=None, bias=None, eps=1e-5):
        return self._normalised(x, weight, bias, eps, centre=True)

    def rms_norm(self, x, shape, weight=None, eps=1e-5):
        return self._normalised(x, weight, None, eps, centre=False)
