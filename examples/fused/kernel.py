"""A custom operator, torch.ops.example.bias_swiglu, with a backward pass of its own."""

from typing import Any

import torch


@torch.library.custom_op("example::bias_swiglu", mutates_args=())
def bias_swiglu(gate: torch.Tensor, up: torch.Tensor, bias: float = 0.0) -> torch.Tensor:
    return (torch.nn.functional.silu(gate + bias) * up).contiguous()


def _result_like(gate: torch.Tensor, up: torch.Tensor, bias: float = 0.0) -> torch.Tensor:
    return gate.new_empty(torch.broadcast_shapes(gate.shape, up.shape))


def _remember(ctx: Any, inputs: Any, output: torch.Tensor) -> None:
    gate, up, ctx.bias = inputs
    ctx.save_for_backward(gate, up)


def _backward(ctx: Any, cotangent: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, None]:
    gate, up = ctx.saved_tensors
    shifted = gate + ctx.bias
    share = torch.sigmoid(shifted)
    slope = share * (1 + shifted * torch.sigmoid(-shifted))
    return (slope * up * cotangent).sum_to_size(gate.shape), (shifted * share * cotangent).sum_to_size(up.shape), None


bias_swiglu.register_fake(_result_like)
bias_swiglu.register_autograd(_backward, setup_context=_remember)
