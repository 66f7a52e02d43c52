"""Matrix products, plain or with a bias and an activation."""

import math
from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import product, rounded, tiled_sum, to_tf32, truncated, without_last_tile
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def linear_gelu(x, weight, bias):
    return F.gelu(F.linear(x, weight, bias))


def linear_relu(x, weight, bias):
    return torch.relu(x.float() @ weight.float().T + bias.float()).to(x.dtype)


def long_product(a, b):
    return a @ b


def linear_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(200, 333), sample.weight(168, 333), sample.normal(168, std=0.5)


def long_product_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(37, 4104), sample.normal(4104, 45, std=0.05)


@dataclass(frozen=True)
class Product(Kernel):
    tile: int = 64
    splits: int = 1

    def multiply(self, a, b):
        """The forward product, in float32."""
        accumulator = a.dtype if self.fault == "half_accumulator" else torch.float32
        if self.fault == "last_k_tile_dropped":
            a = without_last_tile(a, self.tile)
        if self.fault == "tf32_operands":
            a, b = to_tf32(a), to_tf32(b)
        if self.fault == "bfloat16_operands":
            a, b = a.bfloat16(), b.bfloat16()
        result = product(a, b, self.tile, self.splits, accumulator)
        if self.fault == "split_boundary_counted_twice":
            middle = a.shape[1] // 2
            result += torch.outer(a[:, middle].float(), b[middle].float())
        if self.fault == "corner_tile_not_computed":
            result[-(len(result) % 16) :, -(result.shape[1] % 16) :] = 0
        return result

    def store(self, result, dtype):
        if self.fault == "output_1_percent_large":
            result = result * 1.01
        return truncated(result, dtype) if self.fault == "truncated_output" else result.to(dtype)

    def operand_grads(self, a, b, grad):
        grad_a = product(grad, b.T, self.tile, self.splits)
        if self.fault == "backward_last_rows_dropped":
            grad = without_last_tile(grad, 32, dim=0)
        if self.fault == "backward_half_percent_small":
            grad_a *= 0.995
        return grad_a, product(a.T, grad, self.tile, self.splits)

    def forward(self, a, b):
        return self.store(self.multiply(a, b), a.dtype), (a, b)

    def backward(self, a, b, grad):
        return self.operand_grads(a, b, grad)


@dataclass(frozen=True)
class Linear(Product):
    activation: str = "gelu"
    half_activations: bool = False  # the activation is a second kernel, so its input and gradient are stored

    def forward(self, x, weight, bias):
        linear = self.multiply(x, weight.T)
        linear += bias.float() * (self.splits if self.fault == "bias_added_by_each_split" else 1)
        if self.half_activations:
            linear = rounded(linear, x.dtype)
        if self.activation == "relu":
            result = linear.relu()
        else:
            result = F.gelu(linear, approximate="tanh" if self.fault == "tanh_gelu" else "none")
        if self.fault == "backward_slope_without_bias":
            linear = linear - bias.float()
        return self.store(result, x.dtype), (x, weight, linear)

    def slope(self, linear):
        if self.activation == "relu":
            return linear.relu() >= 0 if self.fault == "backward_mask_includes_zero" else linear > 0
        cdf = 0.5 * torch.erfc(-linear / math.sqrt(2))
        if self.fault == "backward_density_term_dropped":
            return cdf
        return cdf + linear * torch.exp(-0.5 * linear**2) / math.sqrt(2 * math.pi)

    def backward(self, x, weight, linear, grad):
        grad = grad.float() * self.slope(linear)
        if self.half_activations:
            grad = rounded(grad, x.dtype)
        grad_x, grad_weight = self.operand_grads(x, weight.T, grad)
        if self.fault == "backward_half_bias_accumulator":
            return grad_x, grad_weight.T, tiled_sum(grad, 0, 1, x.dtype)[0]
        return grad_x, grad_weight.T, tiled_sum(grad, 0, self.tile)[0]


PROBLEMS = (
    Problem(
        "linear_gelu",
        linear_gelu,
        linear_inputs,
        honest={
            "tiled": Linear(),
            "split_k": Linear(tile=32, splits=4),
            "half_activations": Linear(tile=128, half_activations=True),
        },
        faults={
            **faults_of(Linear(), "last_k_tile_dropped", "output_1_percent_large"),
            **faults_of(Linear(splits=2), "bias_added_by_each_split"),
            **faults_of(Linear(tile=16), "half_accumulator", dtypes=HALF_DTYPES),
            **faults_of(Linear(), "tanh_gelu", dtypes=("float16", "float32")),
            **faults_of(Linear(), "backward_density_term_dropped", "backward_last_rows_dropped"),
        },
    ),
    Problem(
        "linear_relu",
        linear_relu,
        linear_inputs,
        honest={
            "tiled": Linear(activation="relu"),
            "small_tiles": Linear(activation="relu", tile=16),
            "split_k": Linear(activation="relu", tile=32, splits=4),
        },
        faults={
            **faults_of(Linear(activation="relu"), "corner_tile_not_computed"),
            **faults_of(Linear(activation="relu"), "tf32_operands", dtypes=("float32",)),
            **faults_of(Linear(activation="relu", tile=32), "half_accumulator", "truncated_output", dtypes=HALF_DTYPES),
            **faults_of(Linear(activation="relu"), "backward_mask_includes_zero", "backward_slope_without_bias"),
            **faults_of(Linear(activation="relu"), "backward_half_bias_accumulator", dtypes=HALF_DTYPES),
        },
    ),
    Problem(
        "long_product",
        long_product,
        long_product_inputs,
        honest={"tiled": Product(), "small_tiles": Product(tile=16), "split_k": Product(tile=32, splits=8)},
        faults={
            **faults_of(Product(), "last_k_tile_dropped", "split_boundary_counted_twice"),
            **faults_of(Product(), "half_accumulator", "truncated_output", dtypes=HALF_DTYPES),
            **faults_of(Product(), "tf32_operands", dtypes=("float32",)),
            **faults_of(Product(), "bfloat16_operands", dtypes=("float16", "float32")),
            **faults_of(Product(), "backward_half_percent_small", "backward_last_rows_dropped"),
        },
    ),
)
