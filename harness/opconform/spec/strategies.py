"""The table of strategies: the ways in which a case gets its values and their layout.

A strategy with values of its own has a row here, and an entry in a table of cases/draws.py or of cases/specials.py.
"""

import re
from dataclasses import dataclass
from functools import cache

from .kinds import Kind


@dataclass(frozen=True)
class Strategy:
    name: str
    kinds: tuple[str, ...] = ()  # those that try it on their values; none for one that cases/recipes.py places itself

    # Which cases it gets
    integers: bool = False  # integer dtypes get it too
    booleans: bool = False
    always_in_smoke: bool = False  # in every dtype, and not only the leading ones and float64
    float64_in_smoke: bool = True  # false where float32's cases say nearly all
    patterns: tuple[str, ...] = ()  # further ways to place its values in an array operator's input
    each_array_operand: bool = False  # it is also tried on each further operand of an array operator alone
    each_elementwise_operand: bool = False  # and on each operand of an elementwise one
    first_operand_only: bool = False  # the further operands of an array operator stay ordinary
    layout_rank: int = 0  # for a layout, the fewest axes that a tensor needs for it
    from_spec: bool = True  # false where the caller gives the values
    guessed: bool = False  # it goes beyond what the spec lists, so a reference may be right and not take the case

    # Which checks its cases get
    grad: bool = True
    higher_derivatives: bool = False  # grad2 and jvp, from the standard profile on
    every_form: bool = False  # and not only the first that can express the case
    grad_in_every_form: bool = False  # each form that gets the case, from the standard profile on
    unit_cotangents: bool = False  # ones, so that a person can read the gradient
    balanced_cotangents: bool = False  # of either sign at every size, as a model's gradients are
    at_kinks: bool = False  # its values lie where a derivative may jump

    # How its results are shown
    oddness: int = 1  # from 0 to 2: how far its values lie from those of real work. The nearer, the more they persuade
    plotted: bool = False
    needs_worker_settings: bool = False  # a script for it must run on one thread, as the worker did

    @property
    def plain(self) -> bool:
        """Whether its cases make the clearest examples."""
        return self.oddness == 0


_ELEMENTWISE = ("elementwise",)
_ALONG_AXES = ("reduction", "normalisation")
_ANY_VALUES = (*_ELEMENTWISE, *_ALONG_AXES)
_LINEAR = ("product", "transform", "matrix")
_MOST = (*_ANY_VALUES, "movement", "product")

# fmt: off
_ROWS = (
    Strategy("ordinary", higher_derivatives=True, every_form=True, oddness=0, plotted=True),
    Strategy("wide", _MOST, integers=True, each_elementwise_operand=True, first_operand_only=True,
             float64_in_smoke=False, oddness=2, plotted=True),
    Strategy("small", (*_ANY_VALUES, *_LINEAR), each_elementwise_operand=True, float64_in_smoke=False, plotted=True),
    Strategy("large", (*_ANY_VALUES, *_LINEAR), each_elementwise_operand=True, float64_in_smoke=False,
             higher_derivatives=True, plotted=True),
    Strategy("offset", (*_ANY_VALUES, "product", "transform"), first_operand_only=True, plotted=True),
    Strategy("grid", (*_ANY_VALUES, "product"), integers=True, booleans=True, always_in_smoke=True,
             higher_derivatives=True, grad_in_every_form=True, oddness=0),
    Strategy("zero", (*_ANY_VALUES, "movement", "transform"), integers=True, patterns=("all",),
             each_array_operand=True),
    Strategy("subnormal", _ANY_VALUES, float64_in_smoke=False, grad=False, oddness=2, needs_worker_settings=True),
    Strategy("extreme", _ANY_VALUES, float64_in_smoke=False, oddness=2),
    Strategy("nan", _MOST, always_in_smoke=True, patterns=("ends",), each_array_operand=True, grad=False),
    Strategy("inf", _MOST, patterns=("row",), each_array_operand=True, grad=False),
    Strategy("points", (*_ANY_VALUES, "movement"), integers=True, every_form=True, grad_in_every_form=True,
             at_kinks=True, plotted=True),
    Strategy("roots", _ELEMENTWISE),
    Strategy("overflow", _ELEMENTWISE, plotted=True),
    Strategy("powers", _ELEMENTWISE, float64_in_smoke=False),
    Strategy("ties", (*_ALONG_AXES, "movement"), integers=True),
    Strategy("spread", _ALONG_AXES, first_operand_only=True, higher_derivatives=True, plotted=True),
    Strategy("long", (*_ALONG_AXES, *_LINEAR), always_in_smoke=True, oddness=2),
    Strategy("negative", (*_ALONG_AXES, "movement"), float64_in_smoke=False),
    Strategy("pivot", ("matrix",)),
    Strategy("huge", ("matrix",)),
    Strategy("tens", ("matrix",)),

    Strategy("transposed", layout_rank=2),
    Strategy("stepped", layout_rank=1),
    Strategy("expanded", layout_rank=2),
    Strategy("channels_last", layout_rank=4),
    Strategy("conjugated", layout_rank=1),
    Strategy("uninitialised", layout_rank=1),

    Strategy("bulk"),
    Strategy("real_size", oddness=2),
    Strategy("edges", oddness=2),
    Strategy("signs"),
    Strategy("scalar"),
    Strategy("some_outputs", every_form=True, grad_in_every_form=True),
    Strategy("big_integers", guessed=True, every_form=True, oddness=2),
    Strategy("constant", guessed=True, first_operand_only=True),
    Strategy("far", every_form=True, oddness=2),
    Strategy("mixed"),
    Strategy("outside", grad=False),
    Strategy("invalid"),
    Strategy("example", every_form=True, grad_in_every_form=True, oddness=0),

    Strategy("try", from_spec=False, unit_cotangents=True),
    Strategy("sweep", from_spec=False),
    Strategy("given", from_spec=False),
    Strategy("workload", from_spec=False, guessed=True, balanced_cotangents=True, oddness=0),
)
# fmt: on
STRATEGIES = {row.name: row for row in _ROWS}
LAYOUTS = tuple(row.name for row in _ROWS if row.layout_rank)
#: The names that `skip` takes.
SKIPPABLE = tuple(row.name for row in _ROWS if row.from_spec)
ORDINARY = "ordinary"
REAL_SIZE = "real_size"
SOME_OUTPUTS = "some_outputs"
BIG_INTEGERS = "big_integers"
CONSTANT = "constant"
FAR = "far"
WORKLOAD = "workload"
#: In a label, these mark the cases of graph modes. Alone, they have ordinary values.
STAGED, DYNAMIC = "staged", "dynamic"


@cache
def strategy_of(label: str) -> Strategy:
    """From a name, or from the label in an id, such as `nan.ends+stepped`.

    A name that the table lacks gets the defaults, since a stored run may come from another release.
    """
    name = re.split(r"[.+]", label)[0]
    return STRATEGIES.get(ORDINARY if name in (STAGED, DYNAMIC) else name) or Strategy(name)


def strategies_of(kind: Kind) -> list[Strategy]:
    """Those that a kind tries on its values beside `ordinary`, in the order of its cases."""
    names = dict.fromkeys([*kind.first_strategies, *(row.name for row in _ROWS if kind.name in row.kinds)])
    return [STRATEGIES[name] for name in names]
