"""Products of int8 or float8 operands, with a scale for each token and each output channel."""

from dataclasses import dataclass
from functools import partial

import torch

from .arithmetic import last_tile_start, product, rounded, truncated, without_last_tile
from .kernel import Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def scaled_product(x, weight, x_scale, weight_scale, bias):
    result = (x.float() * x_scale[:, None]) @ (weight.float() * weight_scale[:, None]).T
    return (result + bias.float()).to(bias.dtype)


def quantise(values, storage):
    limits = torch.finfo(storage) if storage.is_floating_point else torch.iinfo(storage)
    scale = values.abs().amax(1) / limits.max
    scaled = values / scale[:, None]
    return (scaled if storage.is_floating_point else scaled.round()).to(storage), scale


def quantised_inputs(storage, dtype, seed):
    sample = Sampler(torch.float32, seed, requires_grad=False)
    x, x_scale = quantise(sample.normal(139, 1032), storage)
    weight, weight_scale = quantise(sample.weight(168, 1032), storage)
    return x, weight, x_scale, weight_scale, sample.normal(168, std=0.5).to(dtype)


@dataclass(frozen=True)
class ScaledProduct:
    fault: str = ""
    tile: int = 128
    splits: int = 1
    scales_operands: bool = False  # otherwise the scales are applied to the accumulator

    def __call__(self, x, weight, x_scale, weight_scale, bias):
        dtype, x, weight, bias = bias.dtype, x.float(), weight.float(), bias.float()
        if self.fault == "last_k_tile_dropped":
            x = without_last_tile(x, self.tile)
        if self.fault == "weight_read_as_unsigned":
            weight = weight % 256
        if self.fault == "operands_clipped_to_240":  # the range of the other e4m3 format
            x, weight = x.clamp(-240, 240), weight.clamp(-240, 240)
        if self.fault == "weight_converted_to_e5m2":
            weight = rounded(weight, torch.float8_e5m2)
        if self.fault == "scale_of_128_levels":
            x_scale = x_scale * (127 / 128)
        if self.fault == "last_tokens_share_a_scale":
            x_scale = x_scale[torch.arange(len(x)).clamp(max=last_tile_start(len(x), 32))]
        if self.fault == "one_scale_for_all_channels":
            weight_scale = weight_scale[:1]
        scale = x_scale[:, None] * weight_scale
        if self.fault == "float16_scale":
            scale = rounded(scale, torch.float16)
        if self.scales_operands:
            x, weight, scale = x * x_scale[:, None], weight * weight_scale[:, None], 1
        accumulator = torch.bfloat16 if self.fault == "bfloat16_accumulator" else torch.float32
        total = product(x, weight.T, self.tile, self.splits, accumulator)
        result = (total + bias) * scale if self.fault == "bias_before_scale" else total * scale + bias
        return truncated(result, dtype) if self.fault == "truncated_output" else result.to(dtype)


HONEST = {
    "scales_accumulator": ScaledProduct(),
    "scales_operands": ScaledProduct(tile=64, scales_operands=True),
    "split_k": ScaledProduct(tile=32, splits=4, scales_operands=True),
}

PROBLEMS = (
    Problem(
        "int8_product",
        scaled_product,
        partial(quantised_inputs, torch.int8),
        HONEST,
        faults={
            **faults_of(ScaledProduct(), "last_k_tile_dropped", "weight_read_as_unsigned", "scale_of_128_levels"),
            **faults_of(ScaledProduct(), "last_tokens_share_a_scale", "float16_scale"),
            **faults_of(ScaledProduct(), "truncated_output", dtypes=HALF_DTYPES),
        },
        has_gradient=False,
    ),
    Problem(
        "float8_product",
        scaled_product,
        partial(quantised_inputs, torch.float8_e4m3fn),
        HONEST,
        faults={
            **faults_of(ScaledProduct(), "operands_clipped_to_240", "weight_converted_to_e5m2", "bias_before_scale"),
            **faults_of(ScaledProduct(), "one_scale_for_all_channels", "float16_scale"),
            **faults_of(ScaledProduct(tile=32), "bfloat16_accumulator"),
        },
        has_gradient=False,
        fixed=("x", "weight"),
    ),
)
