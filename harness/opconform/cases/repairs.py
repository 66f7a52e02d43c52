"""The real sizes nearest to those that are wanted, where a condition such as `K % 64 == 0` forbids them."""

import itertools
import math

from . import lengths
from .settings import BATCH, FREE, Choices, Role, Setting

_MOST_ELEMENTS = 1 << 21
#: A variable, and a place among the lengths of its choice.
Length = tuple[str, int]


def _sizes_near(base: Setting, size: int) -> list[int]:
    """The size itself, the nearest power of two, and then ever smaller ones, with those that a condition names."""
    aligned = 1 << round(math.log2(max(size, 1)))
    named = [each for each in lengths.named_in(base.spec.model.where) if each < size]
    halves = [aligned >> shift for shift in range(1, aligned.bit_length() - 2)]
    return list(dict.fromkeys([size, aligned, *sorted([*named, *halves], reverse=True)]))


def _with_size(setting: Setting, places: list[Length], size: int) -> Setting | None:
    choices = dict(setting.choices)
    for name, position in places:
        choices[name] = lengths.replaced(choices[name], position, size)
    grown = setting.changed(choices, Role.REAL_SIZE)
    return grown if grown and grown.largest <= _MOST_ELEMENTS else None


def nearest(base: Setting, wanted: Choices) -> Setting | None:
    """`base` with the choices that are wanted, or else with each length as near to its own as is valid."""
    if setting := base.changed(wanted, Role.REAL_SIZE):
        return setting
    setting, sizes = base, dict[Length, int]()
    for name, choice in wanted.items():
        flat = lengths.flat(choice)
        if name in (FREE, BATCH, *base.spec.symbols) and len(flat) == len(lengths.flat(base.choices[name])):
            sizes |= {(name, position): size for position, size in enumerate(flat)}
        else:
            setting = setting.changed({name: choice}, Role.REAL_SIZE) or setting
    waiting = sorted(sizes, key=lambda place: -sizes[place])
    while waiting:
        first, *waiting = waiting
        # Lengths that must be equal can change only together.
        companies = [[], *([other] for other in waiting), waiting]
        for size, company in itertools.product(_sizes_near(base, sizes[first]), companies):
            if grown := _with_size(setting, [first, *company], size):
                setting, waiting = grown, [place for place in waiting if place not in company]
                break
    return None if setting.signature == base.signature else setting
