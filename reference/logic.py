"""Logic on truth values, of which any number but zero is true, and on the bits of two's complement."""

from opconform.ref import Tensor, array


@array
def logical_and(x: Tensor, y: Tensor) -> Tensor:
    return (x != 0) & (y != 0)


@array
def logical_or(x: Tensor, y: Tensor) -> Tensor:
    return (x != 0) | (y != 0)


@array
def logical_xor(x: Tensor, y: Tensor) -> Tensor:
    return (x != 0) ^ (y != 0)


@array
def logical_not(x: Tensor) -> Tensor:
    return x == 0


@array
def bitwise_and(x: Tensor, y: Tensor) -> Tensor:
    return x & y


@array
def bitwise_or(x: Tensor, y: Tensor) -> Tensor:
    return x | y


@array
def bitwise_xor(x: Tensor, y: Tensor) -> Tensor:
    return x ^ y


@array
def bitwise_left_shift(x: Tensor, y: Tensor) -> Tensor:
    return x << y


@array
def bitwise_right_shift(x: Tensor, y: Tensor) -> Tensor:
    return x >> y


@array
def bitwise_invert(x: Tensor) -> Tensor:
    return ~x
