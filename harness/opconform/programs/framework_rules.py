"""Where frameworks differ by design in what a sequence of calls means."""

from dataclasses import dataclass

from ..spec.spec import Spec

#: These give a view only where the operand's strides allow one.
RESHAPES = frozenset({"reshape", "flatten", "unflatten", "unfold"})
#: These may return their operand itself, if it leaves them nothing to do.
_IDENTITIES = frozenset({"astype", "positive", "real", "conj"})
_STRIDED = frozenset(
    {"permute_dims", "moveaxis", "slice", "select", "narrow", "squeeze", "expand_dims", "broadcast_to"}
    | {"diagonal", "split", "chunk", "unstack"}
)


@dataclass(frozen=True)
class FrameworkRules:
    """The defaults assume the least, and hold for a framework that the table lacks."""

    views: frozenset[str] = frozenset()  # the operators that are documented to give a view
    #: Those that may or may not. Without such a list, any operator that only moves elements may.
    possible_views: frozenset[str] | None = None
    read_only_views: frozenset[str] = frozenset()
    writing_modes: tuple[str, ...] | None = ("eager",)  # where an in-place call writes; None for every mode
    promotes: bool = False  # as `dtypes.promote` does; otherwise operands are cast first
    takes_first_dtype: bool = False  # of several that a spec allows; otherwise the result is cast

    def may_share_memory(self, spec: Spec) -> bool:
        if self.possible_views is not None:
            return spec.op in self.possible_views | self.views
        return (spec.kind.moves and spec.op != "clone") or spec.op in _IDENTITIES

    def writes_in(self, mode: str) -> bool:
        return self.writing_modes is None or mode in self.writing_modes


_RULES = {
    "torch": FrameworkRules(
        _STRIDED | RESHAPES, _IDENTITIES | {"meshgrid"}, writing_modes=None, promotes=True, takes_first_dtype=True
    ),
    "jax": FrameworkRules(possible_views=frozenset(), promotes=True),
    # Its manual promises views of basic indexing, and of transposes.
    "paddle": FrameworkRules(frozenset({"slice", "select", "permute_dims"})),
    "numpy": FrameworkRules(
        _STRIDED | RESHAPES | {"flip"},
        read_only_views=frozenset({"diagonal", "broadcast_to", "unfold"}),
        writing_modes=None,
    ),
}
#: Programs are generated under the rules that leave the most to go wrong.
GENERATING = _RULES["torch"]


def rules_of(framework: str) -> FrameworkRules:
    return _RULES.get(framework) or FrameworkRules()
