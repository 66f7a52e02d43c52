"""One step of an optimiser: the new parameter, and then its new state."""

import numpy as np

from opconform.ref import Tensor, array, inexact

Step = tuple[Tensor, Tensor, Tensor]


def _complement(beta: float, power: int, like: Tensor) -> Tensor:
    """1 - beta^power. Kernels may round beta to their working precision, which for half types is float32."""
    whole = np.longdouble(beta) ** power
    return 1 - whole if like.is_half else inexact(1 - whole, like, max(power * whole, 1 - whole))


def _adam(
    x: Tensor, grad: Tensor, mean: Tensor, square: Tensor, step: int, lr: float, beta1: float, beta2: float, eps: float
) -> Step:
    mean = beta1 * mean + _complement(beta1, 1, x) * grad
    square = beta2 * square + _complement(beta2, 1, x) * (grad * grad)
    direction = mean / _complement(beta1, step, x) / (np.sqrt(square / _complement(beta2, step, x)) + eps)
    return x - lr * direction, mean, square


@array
def adam(
    x: Tensor,
    grad: Tensor,
    exp_avg: Tensor,
    exp_avg_sq: Tensor,
    step: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
) -> Step:
    """Kingma and Ba's, with an L2 penalty added to the gradient."""
    return _adam(x, grad + weight_decay * x if weight_decay else grad, exp_avg, exp_avg_sq, step, lr, beta1, beta2, eps)


@array
def adamw(
    x: Tensor,
    grad: Tensor,
    exp_avg: Tensor,
    exp_avg_sq: Tensor,
    step: int,
    lr: float,
    beta1: float,
    beta2: float,
    eps: float,
    weight_decay: float,
) -> Step:
    """Loshchilov and Hutter's: the decay does not go through the moments."""
    return _adam(x - lr * weight_decay * x, grad, exp_avg, exp_avg_sq, step, lr, beta1, beta2, eps)


@array
def sgd(x: Tensor, grad: Tensor, lr: float, weight_decay: float) -> Tensor:
    return x - lr * (grad + weight_decay * x if weight_decay else grad)


@array
def sgd_with_momentum(
    x: Tensor, grad: Tensor, buffer: Tensor, lr: float, weight_decay: float, momentum: float, nesterov: bool
) -> tuple[Tensor, Tensor]:
    grad = grad + weight_decay * x if weight_decay else grad
    buffer = momentum * buffer + grad
    return x - lr * (grad + momentum * buffer if nesterov else buffer), buffer
