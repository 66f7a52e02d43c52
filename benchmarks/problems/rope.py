"""Rotary position embedding of queries and keys. Shapes are (batch, heads, tokens, width)."""

from dataclasses import dataclass

import torch

from .arithmetic import last_tile_start, rounded, truncated
from .kernel import Kernel, Sampler, overwrite
from .problem import HALF_DTYPES, Problem, faults_of


def rotate_half(x):
    first, second = x.chunk(2, dim=-1)
    return torch.cat((-second, first), dim=-1)


def rope(q, k, cos, sin):
    cos, sin = torch.cat((cos, cos), dim=-1), torch.cat((sin, sin), dim=-1)
    return q * cos + rotate_half(q) * sin, k * cos + rotate_half(k) * sin


def rope_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    angles = torch.outer(torch.arange(139.0), 10000 ** -(torch.arange(40) / 40))
    return sample.normal(2, 6, 139, 80), sample.normal(2, 2, 139, 80), angles.cos().to(dtype), angles.sin().to(dtype)


@dataclass(frozen=True)
class Rope(Kernel):
    arithmetic: str = "float32"  # or "half", or "half_fma", in which only one of the two products is rounded

    def multiply_add(self, a, b, c, d, dtype):
        """a * b + c * d, before the last rounding."""
        if self.arithmetic == "half_fma":
            return (a.double() * b + rounded(c * d, dtype)).float()
        return rounded(a * b, dtype) + rounded(c * d, dtype) if self.arithmetic == "half" else a * b + c * d

    def rotate(self, x, cos, sin):
        dtype, x, cos, sin = x.dtype, x.float(), cos.float(), sin.float()
        interleaved = self.fault == "pairs_interleaved"
        first, second = (x[..., ::2], x[..., 1::2]) if interleaved else x.chunk(2, -1)
        halves = self.multiply_add(first, cos, second, -sin, dtype), self.multiply_add(second, cos, first, sin, dtype)
        return torch.stack(halves, -1).flatten(-2) if interleaved else torch.cat(halves, -1)

    def embed(self, x, cos, sin):
        result = self.rotate(x, cos, sin)
        if self.fault == "last_tokens_not_rotated":
            start = last_tile_start(x.shape[2], 32)
            result[:, :, start:] = x[:, :, start:]
        if self.fault == "lowest_frequency_not_rotated":
            pair = [x.shape[-1] // 2 - 1, -1]
            result[..., pair] = x[..., pair].float()
        return truncated(result, x.dtype) if self.fault == "truncated_output" else result.to(x.dtype)

    def forward(self, q, k, cos, sin):
        if self.fault == "bfloat16_tables":
            cos, sin = cos.bfloat16(), sin.bfloat16()
        outputs = self.embed(q, cos, sin), self.embed(k, cos, sin)
        if self.fault == "keys_overwritten":
            overwrite(k, outputs[1])
        return outputs, (cos, sin)

    def backward(self, cos, sin, grad_q, grad_k):
        if self.fault == "backward_position_off_by_one":
            cos, sin = cos.roll(1, 0), sin.roll(1, 0)
        key_sin = sin if self.fault == "backward_keys_rotated_forwards" else -sin
        return self.rotate(grad_q, cos, -sin), self.rotate(grad_k, cos, key_sin)


PROBLEMS = (
    Problem(
        "rope",
        rope,
        rope_inputs,
        honest={arithmetic: Rope(arithmetic=arithmetic) for arithmetic in ("float32", "half", "half_fma")},
        faults={
            **faults_of(Rope(), "pairs_interleaved", "last_tokens_not_rotated", "lowest_frequency_not_rotated"),
            **faults_of(Rope(), "keys_overwritten"),
            **faults_of(Rope(), "bfloat16_tables", dtypes=("float16", "float32")),
            **faults_of(Rope(), "truncated_output", dtypes=HALF_DTYPES),
            **faults_of(Rope(), "backward_keys_rotated_forwards", "backward_position_off_by_one"),
        },
        fixed=("cos", "sin"),
    ),
)
