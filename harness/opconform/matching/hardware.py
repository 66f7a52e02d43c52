"""What the user says that the hardware does, and the precisions that follow for one kernel."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from .. import dtypes
from ..errors import InputError
from .formats import HALF_TYPES, bits_of, format_of, part_of

TF32_BITS = 11


@dataclass(frozen=True)
class Hardware:
    tf32: bool = False
    accumulator_bits: int | None = None
    accumulator_truncates: bool = False
    exp_bits: int | None = None
    accumulator_max: float = math.inf


@dataclass(frozen=True)
class Precisions:
    hardware: Hardware
    half_type: str | None  # the narrowest among the inputs and outputs
    has_half_output: bool


def _checked_bits(what: str, bits: object) -> int:
    if type(bits) is not int or not 4 <= bits <= 24:
        raise InputError(f"{what} is a number of significant bits from 4 to 24, not {bits!r}")
    return bits


def stated_hardware(tf32: bool, accumulator: object, exp_bits: int | None) -> Hardware:
    """`accumulator` is a dtype, which rounds to nearest, or a number of bits, which tensor cores truncate to."""
    exp_bits = None if exp_bits is None else _checked_bits("exp_bits", exp_bits)
    if accumulator is None:
        return Hardware(tf32, exp_bits=exp_bits)
    if isinstance(accumulator, (int, float)):
        return Hardware(tf32, _checked_bits("accumulator", accumulator), True, exp_bits)
    try:
        name = dtypes.canonical(getattr(accumulator, "__name__", accumulator))
    except ValueError as error:
        raise InputError(f"accumulator: {error}") from None
    if name not in (*HALF_TYPES, "float32"):
        raise InputError(f"accumulator is float32, float16, bfloat16 or a number of bits, not {name}")
    return Hardware(tf32, bits_of(name), False, exp_bits, format_of(name).max)


def precisions_of(hardware: Hardware, inputs: Collection[str], outputs: Collection[str]) -> Precisions:
    """From the dtypes of a definition's inputs and outputs."""
    present = {part_of(name) for name in (*inputs, *outputs)}
    half_type = next((name for name in HALF_TYPES if name in present), None)
    return Precisions(hardware, half_type, any(part_of(name) in HALF_TYPES for name in outputs))
