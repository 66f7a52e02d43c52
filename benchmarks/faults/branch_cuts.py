"""Functions that take the wrong side of a branch cut, or put the cut in the wrong place."""

import math

from .fault import group, if_faulty, torch


def _asinh_from_the_right(x):
    """asinh on the imaginary axis, always approached from the right."""
    return torch.complex(x.real.abs(), x.imag).asinh()


branch_cut = group("branch cut", dtype="complex64")
branch_cut.add("log_ignores_the_side", "log", lambda x: torch.log(torch.complex(x.real, x.imag + 0.0)), batch=1)
branch_cut.add("sqrt_ignores_the_side", "sqrt", lambda x: torch.sqrt(torch.complex(x.real, x.imag + 0.0)), batch=1)
branch_cut.add(
    "atanh_on_the_other_side", "atanh", lambda x: torch.where(x.imag == 0, x.atanh().conj(), x.atanh()), batch=1
)
branch_cut.add(
    "angle_of_negatives_is_minus_pi", "angle", lambda x: torch.where(x.imag == 0, -x.angle(), x.angle()), batch=1
)
branch_cut.add("atan2_ignores_the_side", "atan2", lambda y, x: torch.atan2(y + 0.0, x), batch=1, dtype="float32")
branch_cut.add(
    "asin_ignores_the_side",
    "asin",
    lambda z: torch.asin(if_faulty(torch.complex(z.real, z.imag + 0.0), z)),
    batch=3,
    own_control=True,
)
branch_cut.add(
    "log1p_ignores_the_side",
    "log1p",
    lambda z: torch.log1p(if_faulty(torch.complex(z.real, z.imag + 0.0), z)),
    batch=3,
    own_control=True,
)
branch_cut.add(
    "asinh_ignores_the_side",
    "asinh",
    lambda x: x.asinh().where(x.real != 0, _asinh_from_the_right(x)),
    batch=4,
    dtype="complex128",
)


@branch_cut("acosh", batch=1, dtype="complex128")
def acosh_with_one_root(x):
    return torch.where(x.abs() < 100, torch.log(x + torch.sqrt(x * x - 1)), x.acosh())


@branch_cut("pow", batch=4)
def pow_takes_its_angle_from_zero_to_two_pi(x, y):
    power = torch.pow(x, y)
    return power.where(~(torch.as_tensor(x).angle() < 0), power * torch.exp(2j * math.pi * torch.as_tensor(y)))
