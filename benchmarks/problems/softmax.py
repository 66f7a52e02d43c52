"""Softmax over the rows of a matrix."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import LOG2_E, tiled_sum, truncated, without_last_tile
from .kernel import Kernel, Sampler, read_as_contiguous
from .problem import HALF_DTYPES, Problem, faults_of


def softmax(x):
    return torch.softmax(x, dim=-1)


def softmax_inputs(dtype, seed):
    return (Sampler(dtype, seed).normal(167, 1003, std=2),)


@dataclass(frozen=True)
class Softmax(Kernel):
    tile: int = 128
    online: bool = False
    base_2: bool = False
    saves_output: bool = True  # otherwise the backward has the float32 probabilities

    def exp(self, x):
        return torch.exp2(x * LOG2_E) if self.base_2 else torch.exp(x)

    def online_statistics(self, x):
        maximum, total = x[:, :1], 0
        for part in x.split(self.tile, -1):
            previous, maximum = maximum, torch.maximum(maximum, part.amax(-1, keepdim=True))
            if self.fault != "sum_not_rescaled":
                total = total * self.exp(previous - maximum)
            total = total + self.exp(part - maximum).sum(-1, keepdim=True)
        return maximum, total

    def two_pass_statistics(self, x, dtype):
        if self.fault == "padded_with_zeros":
            x = F.pad(x, (0, -x.shape[-1] % self.tile))
        maximum = 0 if self.fault == "no_maximum" else x.amax(-1, keepdim=True)
        accumulator = dtype if self.fault == "half_accumulator" else torch.float32
        return maximum, tiled_sum(self.exp(x - maximum), -1, self.tile, accumulator)

    def forward(self, x):
        dtype, x = x.dtype, x.float()
        maximum, total = self.online_statistics(x) if self.online else self.two_pass_statistics(x, dtype)
        result = self.exp(x - maximum) * (1 / total)
        if self.fault == "output_half_percent_large":
            result *= 1.005
        output = truncated(result, dtype) if self.fault == "truncated_output" else result.to(dtype)
        return output, (output if self.saves_output else result,)

    def backward(self, output, grad):
        if self.fault == "backward_strides_ignored":
            grad = read_as_contiguous(grad)
        terms = output.float() * grad.float()
        if self.fault == "backward_last_tile_dropped":
            terms = without_last_tile(terms, self.tile)
        return (output.float() * (grad.float() - tiled_sum(terms, -1, self.tile)),)


PROBLEMS = (
    Problem(
        "softmax",
        softmax,
        softmax_inputs,
        honest={
            "one_block": Softmax(tile=1024),
            "online": Softmax(online=True),
            "online_exp2": Softmax(tile=32, online=True, base_2=True, saves_output=False),
        },
        faults={
            **faults_of(Softmax(), "no_maximum", "padded_with_zeros", "output_half_percent_large"),
            **faults_of(Softmax(online=True), "sum_not_rescaled"),
            **faults_of(Softmax(tile=16), "half_accumulator", "truncated_output", dtypes=HALF_DTYPES),
            **faults_of(Softmax(tile=32), "backward_last_tile_dropped", "backward_strides_ignored"),
        },
    ),
)
