"""Which calls run eagerly on a framework that compiles each primitive of an eager call, for each new shape.

In the standard profile the others run only in joint graphs, and their results say so. With `--mode graph`, only the
calls that raise in a graph, or leave no operation in it, run eagerly.
"""

from ..cases import ids
from ..cases.case import Case, Validity
from ..cases.recipes import leading
from ..selection import Selection
from ..spec.spec import Spec
from ..spec.strategies import strategy_of
from ..targets.launch import RunningTarget

MODE = "graph"


def _are_graphs_cheaper(target: RunningTarget) -> bool:
    return "output" in target.compiles and MODE in (target.joint_modes or ())


def is_sampled(target: RunningTarget, selection: Selection) -> bool:
    """`--mode eager` has every call eagerly."""
    return _are_graphs_cheaper(target) and selection.profile == "standard" and not selection.modes


def begins_in_graphs(target: RunningTarget, selection: Selection) -> bool:
    """Whether every call goes into a graph with no eager call before it."""
    return _are_graphs_cheaper(target) and set(selection.modes) == {MODE}


def includes(spec: Spec, case: Case, plainest: Case) -> bool:
    """Each dtype's central setting, the first dtype's options, and what a graph is not asked."""
    if case.central or case.validity != Validity.VALID or not strategy_of(case.strategy).from_spec:
        return True
    is_option = case.dtype == leading(spec)[0] and ids.shapes_in(case.id) == ids.shapes_in(plainest.id)
    return is_option or any(check != "grad" for check in case.derivatives)
