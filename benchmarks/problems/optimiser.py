"""A step of AdamW. It returns nothing, and writes to the parameter and to the two float32 moments."""

import math
from dataclasses import dataclass

import torch

from .arithmetic import last_tile_start, rounded, truncated
from .kernel import Sampler
from .problem import HALF_DTYPES, Problem, faults_of

BETA_1, BETA_2, EPS, WEIGHT_DECAY = 0.9, 0.999, 1e-8, 0.1


def adamw_step(parameter, grad, exp_avg, exp_avg_sq, step, lr):
    grad = grad.float()
    exp_avg.mul_(BETA_1).add_(grad, alpha=1 - BETA_1)
    exp_avg_sq.mul_(BETA_2).addcmul_(grad, grad, value=1 - BETA_2)
    denominator = (exp_avg_sq / (1 - BETA_2**step)).sqrt() + EPS
    update = exp_avg / (1 - BETA_1**step) / denominator
    parameter.copy_(parameter.float() * (1 - lr * WEIGHT_DECAY) - lr * update)


def adamw_inputs(dtype, seed):
    sample, shape = Sampler(torch.float32, seed, requires_grad=False), (333, 523)
    parameter, grad = sample.normal(*shape, std=0.02).to(dtype), sample.normal(*shape, std=0.01).to(dtype)
    return parameter, grad, sample.normal(*shape, std=0.002), sample.uniform(*shape, low=2e-7, high=2e-6), 10, 3e-3


@dataclass(frozen=True)
class AdamW:
    fault: str = ""
    lerp: bool = False
    folds_corrections: bool = False  # into the step size and eps, on the host
    decay_in_update: bool = False

    def moments(self, grad, first, second):
        square = rounded(grad * grad, torch.float16) if self.fault == "float16_square" else grad * grad
        if self.lerp:
            return first + (1 - BETA_1) * (grad - first), second + (1 - BETA_2) * (square - second)
        return BETA_1 * first + (1 - BETA_1) * grad, BETA_2 * second + (1 - BETA_2) * square

    def update(self, first, second, step):
        first_correction, second_correction = 1 - BETA_1**step, 1 - BETA_2**step
        if self.fault == "eps_inside_root":
            return first / first_correction * torch.rsqrt(second / second_correction + EPS)
        if self.folds_corrections:
            root = math.sqrt(second_correction)
            eps = EPS if self.fault == "eps_not_corrected" else EPS * root
            return first * (root / first_correction) / (second.sqrt() + eps)
        return first * (1 / first_correction) / (second.sqrt() / math.sqrt(second_correction) + EPS)

    def __call__(self, parameter, grad, exp_avg, exp_avg_sq, step, lr):
        old = parameter.float()
        first, second = self.moments(grad.float(), exp_avg, exp_avg_sq)
        update = self.update(first, second, step + (self.fault == "step_off_by_one"))
        decay = 0 if self.fault == "no_weight_decay" else WEIGHT_DECAY
        new = old - lr * (update + decay * old) if self.decay_in_update else old * (1 - lr * decay) - lr * update
        if self.fault == "last_elements_not_updated":
            index = torch.arange(old.numel()).view(old.shape)
            new = torch.where(index < last_tile_start(old.numel(), 4), new, old)
        parameter.copy_(truncated(new, parameter.dtype) if self.fault == "truncated_parameter" else new)
        exp_avg.copy_(first)
        if self.fault != "second_moment_not_stored":
            exp_avg_sq.copy_(second)
        if self.fault == "grad_overwritten":
            grad.copy_(update)


PROBLEMS = (
    Problem(
        "adamw_step",
        adamw_step,
        adamw_inputs,
        honest={
            "lerp": AdamW(lerp=True),
            "folds_corrections": AdamW(folds_corrections=True),
            "decay_in_update": AdamW(decay_in_update=True),
        },
        faults={
            **faults_of(AdamW(), "eps_inside_root", "step_off_by_one", "no_weight_decay", "float16_square"),
            **faults_of(AdamW(), "last_elements_not_updated", "second_moment_not_stored", "grad_overwritten"),
            **faults_of(AdamW(folds_corrections=True), "eps_not_corrected"),
            **faults_of(AdamW(), "truncated_parameter", dtypes=HALF_DTYPES),
        },
        has_gradient=False,
        fixed=("exp_avg_sq",),
    ),
)
