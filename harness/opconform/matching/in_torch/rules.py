"""Each kind of operator in float64, with its roundings handed to the arithmetic."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import torch

from ..arithmetic import LEAST_BACKWARD_TERMS, Accumulation, Arithmetic, Decision
from ..formats import bits_of
from .arrays import Tensor, is_inexact
from .calls import WideCall
from .operators import TorchStep


def _squared(values: Tensor) -> Tensor:
    return values * values.conj_physical()


def _is_wide(argument: Any) -> bool:
    return isinstance(argument, torch.Tensor) and is_inexact(argument.dtype)


def _is_along_rows(call: WideCall) -> bool:
    last = call.args[0].ndim - 1
    return any(axis in (-1, last) for axis in call.named.get("dim") or ())


class TorchRules:
    def __init__(self, arithmetic: Arithmetic) -> None:
        self._arithmetic = arithmetic
        self.in_backward = False

    def of(self, step: TorchStep) -> Callable[[WideCall], Any]:
        return {
            TorchStep.EXACT: self._exact,
            TorchStep.ARITHMETIC: self._one_rounding,
            TorchStep.FUNCTION: self._function,
            TorchStep.EXPONENTIAL: lambda call: self._function(call, is_exponential=True),
            TorchStep.DECISION: self._decision,
            TorchStep.EQUALITY: lambda call: self._decision(call, Decision.EQUALITY),
            TorchStep.SELECTION: self._selection,
            TorchStep.SUM: self._sum,
            TorchStep.SCATTERED_SUM: self._scattered_sum,
            TorchStep.PRODUCT: self._product,
            TorchStep.FOURIER: self._fourier,
        }[step]

    def _exact(self, call: WideCall) -> Any:
        return call.results(call.run(), is_exact=True)

    def _round_numbers(self, call: WideCall) -> None:
        """torch may cast a Python number to a half dtype, but not a factor or a divisor."""
        if call.name not in ("mul", "div", "addcmul", "addcdiv", "lerp"):
            rounded = self._arithmetic.constant
            call.args = [rounded(each, call.dtype) if type(each) is float else each for each in call.args]

    def _one_rounding(self, call: WideCall) -> Any:
        self._round_numbers(call)
        return call.results(self._arithmetic.result(call.run(), call.dtype))

    def _function(self, call: WideCall, is_exponential: bool = False) -> Any:
        self._round_numbers(call)
        # A backward operator takes the cotangent first.
        before = call.args[: call.name.endswith("_backward")]
        argument = call.args[len(before)]
        return call.results(
            self._arithmetic.function(lambda x: call.run(*before, x), argument, call.dtype, is_exponential)
        )

    def _decision(self, call: WideCall, decision: Decision = Decision.ORDER) -> Any:
        positions = [at for at, each in enumerate(call.args[:2]) if _is_wide(each) or type(each) is float]
        operands = [call.args[at] for at in positions]
        if decision is Decision.EQUALITY:
            positions, operands = [0, 1], call.args
        # No rounding makes a number infinite, and attention's masks are large.
        if not any(type(each) is float and math.isinf(each) for each in operands):
            for at, operand in zip(positions, self._arithmetic.decided(operands, call.dtype, decision), strict=True):
                call.args[at] = operand
        return call.results(call.run(), is_exact=True)

    def _selection(self, call: WideCall) -> Any:
        named, source = call.named, call.args[0]
        has_free_ties = call.name in ("topk", "sort", "kthvalue", "median") and not named.get("stable")
        decision = Decision.ORDER_WITH_FREE_TIES if has_free_ties else Decision.ORDER
        _, indices = call.run(*self._arithmetic.decided([source], call.dtype, decision))
        if "pool" in call.name:
            first = -3 if "3d" in call.name else -2
            values = source.flatten(first).gather(-1, indices.flatten(first))
        else:
            axis = named["dim"]
            values = source.gather(axis, indices.unsqueeze(axis) if indices.ndim < source.ndim else indices)
        return call.results((values.reshape(indices.shape), indices), is_exact=True)

    def _sum(self, call: WideCall) -> Any:
        source, total = call.args[0], call.run()
        if not _is_wide(total):
            return total
        if "cum" in call.name and source.ndim:
            terms = float(source.shape[call.named["dim"]])
        elif "bilinear" in call.name:
            # The weights come from coordinates, whose error grows with the image.
            terms = float(max(total.shape[-2:]) ** 2)
        else:
            terms = max(source.numel() / max(total.numel(), 1), 2)
        squares: Callable[[], Tensor] = {
            "mean": lambda: call.run(_squared(source)) / terms,
            "prod": lambda: torch.zeros_like(total),
            "cumprod": lambda: torch.zeros_like(total),
            "logcumsumexp": lambda: torch.ones_like(total),
        }.get(call.name, lambda: call.run(_squared(source)))
        total = self._arithmetic.accumulated(total, Accumulation(call.dtype, terms, squares, bits_of(call.dtype)))
        if self.in_backward and call.name in ("sum", "mean") and terms >= LEAST_BACKWARD_TERMS:
            total = self._arithmetic.backward_sum(total, call.dtype, _is_along_rows(call))
        return call.results(self._arithmetic.result(total, call.dtype))

    def _scattered_sum(self, call: WideCall) -> Any:
        total, reduction = call.run(), call.named.get("reduce")
        if reduction in ("amax", "amin"):
            return call.results(total, is_exact=True)
        additions = (call.run_on(torch.ones_like) - 1).abs()
        accumulation = Accumulation(call.dtype, additions, lambda: call.run_on(_squared), bits_of(call.dtype), True)
        total = self._arithmetic.accumulated(total, accumulation)
        return call.results(self._arithmetic.result(total, call.dtype) if reduction else total)

    def _product(self, call: WideCall) -> Any:
        count, term_bits = 3 if call.name == "convolution_backward" else 2, bits_of(call.dtype)
        for at in range(count):
            call.args[at], bits = self._arithmetic.operand(call.args[at], call.dtype, call.held_bits(call.given[at]))
            term_bits = min(term_bits, bits)
        totals, squares = call.run(), cache(lambda: call.run_on(_squared))
        accumulation = Accumulation(call.dtype, call.args[0].shape[-1], squares, term_bits)
        if call.name == "convolution":
            accumulation = replace(accumulation, terms=call.args[1].numel() / max(totals.shape[1], 1))
        if call.name != "convolution_backward":
            return call.results(self._finished(totals, accumulation))
        cotangent, source, weight = call.args[:3]
        positions = cotangent.numel() / max(cotangent.shape[1], 1)
        terms = (weight.numel() / max(source.shape[1], 1), positions, positions)

        def gradient(at: int) -> Tensor:
            return self._finished(totals[at], replace(accumulation, terms=terms[at], squares=lambda: squares()[at]))

        return call.results(tuple(None if totals[at] is None else gradient(at) for at in range(3)))

    def _finished(self, total: Tensor, accumulation: Accumulation) -> Tensor:
        return self._arithmetic.result(self._arithmetic.accumulated(total, accumulation), accumulation.dtype)

    def _fourier(self, call: WideCall) -> Any:
        return call.results(self._arithmetic.transformed(call.run(), call.named["dim"], call.dtype))
