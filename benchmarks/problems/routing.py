"""The router of a mixture of experts: each token's best experts, and their weights."""

import math
from dataclasses import dataclass

import torch

from .arithmetic import LOG2_E, last_tile_start, product, rounded
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def route(x, weight, k):
    logits = x.float() @ weight.float().T
    best, experts = logits.topk(k, dim=-1)
    return best.softmax(dim=-1).to(x.dtype), experts


def routing_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(523, 264), sample.weight(36, 264), 4


@dataclass(frozen=True)
class Router(Kernel):
    tile: int = 64
    splits: int = 1
    base_2: bool = False
    repeated_argmax: bool = False

    def choose(self, logits, k):
        if self.fault == "last_experts_never_chosen":
            logits = logits[:, : last_tile_start(logits.shape[1], 32)]
        if not self.repeated_argmax:
            return logits.argsort(dim=-1, descending=True, stable=True)[:, :k].contiguous()
        chosen = []
        for _ in range(k):
            chosen.append(logits.argmax(-1, keepdim=True))
            logits = logits.scatter(1, chosen[-1], 0 if self.fault == "chosen_logit_set_to_zero" else -math.inf)
        return torch.cat(chosen, 1)

    def forward(self, x, weight, k):
        logits = product(x, weight.T, self.tile, self.splits)
        if self.fault == "half_logits":
            logits = rounded(logits, x.dtype)
        experts = self.choose(logits, k)
        best = logits.gather(1, experts)
        shifted = best if self.fault == "no_maximum" else best - best[:, :1]
        terms = torch.exp2(shifted * LOG2_E) if self.base_2 else shifted.exp()
        gates = terms / terms.sum(-1, keepdim=True)
        if self.fault == "not_renormalised":
            gates = logits.softmax(-1).gather(1, experts)
        returned = experts.int() if self.fault == "int32_experts" else experts
        return (gates.to(x.dtype), returned), (x, weight, gates, experts)

    def backward(self, x, weight, gates, experts, grad, _grad_experts):
        grad = grad.float()
        if self.fault != "backward_only_diagonal_of_jacobian":
            grad_best = gates * (grad - (gates * grad).sum(-1, keepdim=True))
        else:
            grad_best = gates * (1 - gates) * grad
        if self.fault == "backward_experts_in_index_order":
            experts = experts.sort(-1).values
        grad_logits = torch.zeros(len(x), len(weight)).scatter_add_(1, experts, grad_best)
        accumulator = x.dtype if self.fault == "backward_half_accumulator" else torch.float32
        return product(grad_logits, weight), product(grad_logits.T, x, self.tile, self.splits, accumulator)


PROBLEMS = (
    Problem(
        "routing",
        route,
        routing_inputs,
        honest={
            "sorted": Router(),
            "repeated_argmax": Router(tile=128, repeated_argmax=True),
            "split_k_exp2": Router(tile=32, splits=4, base_2=True),
        },
        faults={
            **faults_of(Router(), "last_experts_never_chosen", "not_renormalised", "no_maximum", "int32_experts"),
            **faults_of(Router(repeated_argmax=True), "chosen_logit_set_to_zero"),
            **faults_of(Router(tile=16), "half_logits", "backward_half_accumulator", dtypes=HALF_DTYPES),
            **faults_of(Router(), "backward_only_diagonal_of_jacobian", "backward_experts_in_index_order"),
        },
    ),
)
