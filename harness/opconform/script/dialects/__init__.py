"""How a script says in each framework's own words what that framework's adapter does."""

from ..subject import Subject
from .dialect import Dialect
from .driven import Driven
from .jax import Jax
from .mindspore import MindSpore
from .paddle import Paddle
from .torch import Torch

__all__ = ["Dialect", "dialect_for"]

_BUNDLED: dict[str, type[Dialect]] = {"torch": Torch, "paddle": Paddle, "mindspore": MindSpore, "jax": Jax}


def dialect_for(subject: Subject) -> Dialect:
    framework = subject.target.target.framework
    return (Driven if framework.file else _BUNDLED.get(framework.name, Driven))(subject)
