"""A fused add and rms_norm, and layer_norm, over the rows of a matrix."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import rounded, tiled_sum, without_last_tile
from .kernel import Kernel, Sampler, overwrite
from .problem import HALF_DTYPES, Problem, faults_of


def add_rms_norm(x, residual, weight, eps):
    total = x + residual
    hidden = total.float()
    hidden = hidden * torch.rsqrt(hidden.pow(2).mean(-1, keepdim=True) + eps)
    return weight * hidden.to(x.dtype), total


def layer_norm(x, weight, bias, eps):
    return F.layer_norm(x, x.shape[-1:], weight, bias, eps)


def add_rms_norm_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(139, 776), sample.normal(139, 776), sample.normal(776, mean=1, std=0.2), 1e-6


def layer_norm_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(523, 328), sample.normal(328, mean=1, std=0.2), sample.normal(328, std=0.2), 1e-5


@dataclass(frozen=True)
class Norm(Kernel):
    tile: int = 128
    rows_per_block: int = 32

    def row_mean(self, x):
        return tiled_sum(x, -1, self.tile) / x.shape[-1]

    def inverse_root(self, variance, eps):
        return 1 / (variance.sqrt() + eps) if self.fault == "eps_outside_root" else torch.rsqrt(variance + eps)

    def parameter_grad(self, terms, dtype):
        if self.fault == "backward_last_rows_dropped":
            terms = without_last_tile(terms, self.rows_per_block, dim=0)
        accumulator = dtype if self.fault == "backward_half_accumulator" else torch.float32
        return tiled_sum(terms, 0, self.rows_per_block, accumulator)[0]


@dataclass(frozen=True)
class AddRmsNorm(Norm):
    reads_stored_sum: bool = False
    rounds_before_weight: bool = False

    def forward(self, x, residual, weight, eps):
        total = x.float() + residual.float()
        stored = total.to(x.dtype)
        if self.reads_stored_sum:
            total = stored.float()
        squares = rounded(total**2, x.dtype) if self.fault == "float16_squares" else total**2
        if self.fault == "last_tile_not_in_mean":
            squares = without_last_tile(squares, self.tile)
        rstd = self.inverse_root(self.row_mean(squares), eps)
        normed = rounded(total * rstd, x.dtype) if self.rounds_before_weight else total * rstd
        if self.fault == "output_1_percent_small":
            normed *= 0.99
        if self.fault == "residual_overwritten":
            overwrite(residual, stored)
        return ((normed * weight.float()).to(x.dtype), stored), (stored, weight, rstd)

    def backward(self, total, weight, rstd, grad, grad_total):
        normed, weighted = total.float() * rstd, grad.float() * weight.float()
        projected = grad.float() if self.fault == "backward_projection_without_weight" else weighted
        grad_x = (weighted - normed * self.row_mean(projected * normed)) * rstd
        if self.fault != "backward_second_grad_output_ignored":
            grad_x += grad_total.float()
        return grad_x, grad_x.clone(), self.parameter_grad(grad.float() * normed, weight.dtype)


@dataclass(frozen=True)
class LayerNorm(Norm):
    welford: bool = False
    saves_half_normed: bool = False

    def welford_moments(self, x):
        count, mean, squares = 0, 0, 0
        for part in x.split(self.tile, -1):
            size, part_mean = part.shape[-1], part.mean(-1, keepdim=True)
            shift, share = part_mean - mean, size / (count + size)
            squares = squares + (part - part_mean).square().sum(-1, keepdim=True) + shift * (count * share) * shift
            count, mean = count + size, mean + shift * share
        return mean, squares / count

    def two_pass_moments(self, x):
        width, mean = x.shape[-1], self.row_mean(x)
        if self.fault == "one_pass_variance":
            return mean, (self.row_mean(x**2) - mean**2).clamp(min=0)
        variance = self.row_mean((x - mean) ** 2)
        if self.fault == "padding_in_variance":
            variance += mean**2 * (-width % self.tile) / width
        if self.fault == "unbiased_variance":
            variance *= width / (width - 1)
        return mean, variance

    def forward(self, x, weight, bias, eps):
        mean, variance = (self.welford_moments if self.welford else self.two_pass_moments)(x.float())
        if self.fault == "half_mean":
            mean = rounded(mean, x.dtype)
        rstd = self.inverse_root(variance, eps)
        normed = (x.float() - mean) * rstd
        output = (normed * weight.float() + bias.float()).to(x.dtype)
        return output, (normed.to(x.dtype) if self.saves_half_normed else normed, weight, rstd)

    def backward(self, normed, weight, rstd, grad):
        normed, grad = normed.float(), grad.float()
        weighted = grad * weight.float()
        grad_x = weighted - normed * self.row_mean(weighted * normed)
        if self.fault != "backward_mean_term_dropped":
            grad_x -= self.row_mean(weighted)
        return grad_x * rstd, self.parameter_grad(grad * normed, weight.dtype), self.parameter_grad(grad, weight.dtype)


PROBLEMS = (
    Problem(
        "add_rms_norm",
        add_rms_norm,
        add_rms_norm_inputs,
        honest={
            "rounds_once": AddRmsNorm(),
            "reads_stored_sum": AddRmsNorm(tile=1024, rows_per_block=4, reads_stored_sum=True),
            "rounds_before_weight": AddRmsNorm(tile=32, reads_stored_sum=True, rounds_before_weight=True),
        },
        faults={
            **faults_of(AddRmsNorm(), "eps_outside_root", "last_tile_not_in_mean", "output_1_percent_small"),
            **faults_of(AddRmsNorm(), "residual_overwritten"),
            **faults_of(AddRmsNorm(), "float16_squares", dtypes=("float16",)),
            **faults_of(AddRmsNorm(), "backward_second_grad_output_ignored", "backward_projection_without_weight"),
            **faults_of(AddRmsNorm(rows_per_block=1), "backward_half_accumulator", dtypes=HALF_DTYPES),
        },
    ),
    Problem(
        "layer_norm",
        layer_norm,
        layer_norm_inputs,
        honest={
            "two_pass": LayerNorm(),
            "welford": LayerNorm(tile=32, rows_per_block=4, welford=True),
            "saves_half_normed": LayerNorm(tile=512, saves_half_normed=True),
        },
        faults={
            **faults_of(LayerNorm(), "one_pass_variance", "padding_in_variance", "unbiased_variance"),
            **faults_of(LayerNorm(), "eps_outside_root"),
            **faults_of(LayerNorm(), "half_mean", dtypes=HALF_DTYPES),
            **faults_of(LayerNorm(), "backward_mean_term_dropped", "backward_last_rows_dropped"),
            **faults_of(LayerNorm(rows_per_block=4), "backward_half_accumulator", dtypes=HALF_DTYPES),
        },
    ),
)
