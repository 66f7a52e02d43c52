"""The SwiGLU block of a transformer."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import LOG2_E, product, rounded, without_last_tile
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def gated_mlp(x, gate_weight, up_weight, down_weight):
    return F.linear(F.silu(F.linear(x, gate_weight)) * F.linear(x, up_weight), down_weight)


def gated_mlp_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(75, 136), sample.weight(360, 136), sample.weight(360, 136), sample.weight(136, 360)


@dataclass(frozen=True)
class GatedMlp(Kernel):
    tile: int = 64
    splits: int = 1
    base_2: bool = False
    saves_half: bool = False  # the backward loads the two projections in the input dtype
    fused: bool = True  # otherwise the activation is a kernel of its own, which loads them too

    def multiply(self, a, b, accumulator=torch.float32):
        return product(a, b, self.tile, self.splits, accumulator)

    def sigmoid(self, x):
        if self.fault == "sigmoid_overflows":
            return x.exp() / (1 + x.exp())
        return 1 / (1 + torch.exp2(-x * LOG2_E)) if self.base_2 else torch.sigmoid(x)

    def forward(self, x, gate_weight, up_weight, down_weight):
        gate, up = self.multiply(x, gate_weight.T), self.multiply(x, up_weight.T)
        if not self.fused:
            gate, up = rounded(gate, x.dtype), rounded(up, x.dtype)
        if self.fault == "gate_and_up_swapped":
            gate, up = up, gate
        hidden = (gate * self.sigmoid(gate) * up).to(x.dtype)
        if self.fault == "last_hidden_tile_dropped":
            hidden = without_last_tile(hidden, self.tile)
        result = self.multiply(hidden, down_weight.T, x.dtype if self.fault == "half_accumulator" else torch.float32)
        if self.fault == "output_2_percent_large":
            result *= 1.02
        if self.saves_half:
            gate, up = gate.to(x.dtype), up.to(x.dtype)
        if self.fault == "backward_float8_activations":
            gate, up = gate.to(torch.float8_e4m3fn), up.to(torch.float8_e4m3fn)
        return result.to(x.dtype), (x, gate_weight, up_weight, down_weight, gate, up, hidden)

    def backward(self, x, gate_weight, up_weight, down_weight, gate, up, hidden, grad):
        gate, up, grad_hidden = gate.float(), up.float(), self.multiply(grad, down_weight)
        if not self.fused:
            grad_hidden = rounded(grad_hidden, x.dtype)
        sigmoid = self.sigmoid(gate)
        slope = sigmoid if self.fault == "backward_slope_is_sigmoid" else sigmoid * (1 + gate * (1 - sigmoid))
        grad_gate, grad_up = (grad_hidden * up * slope).to(x.dtype), (grad_hidden * gate * sigmoid).to(x.dtype)
        grad_x = self.multiply(grad_gate, gate_weight) + self.multiply(grad_up, up_weight)
        if self.fault == "backward_last_token_dropped":
            x = without_last_tile(x, 1, dim=0)
        return grad_x, self.multiply(grad_gate.T, x), self.multiply(grad_up.T, x), self.multiply(grad.T, hidden)


PROBLEMS = (
    Problem(
        "gated_mlp",
        gated_mlp,
        gated_mlp_inputs,
        honest={
            "fused": GatedMlp(),
            "saves_half": GatedMlp(tile=128, saves_half=True),
            "separate_kernels": GatedMlp(fused=False),
            "split_k_exp2": GatedMlp(tile=32, splits=3, base_2=True),
        },
        faults={
            **faults_of(GatedMlp(), "gate_and_up_swapped", "sigmoid_overflows", "output_2_percent_large"),
            **faults_of(GatedMlp(tile=32), "last_hidden_tile_dropped"),
            **faults_of(GatedMlp(tile=16), "half_accumulator", dtypes=HALF_DTYPES),
            **faults_of(GatedMlp(), "backward_slope_is_sigmoid", "backward_last_token_dropped"),
            **faults_of(GatedMlp(), "backward_float8_activations"),
        },
    ),
)
