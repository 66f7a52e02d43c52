"""An operator's options, at sizes that are too costly for a case with each."""

from collections.abc import Collection, Sequence
from typing import Any

from ..spec.model import as_list
from .real_sizes import RealSize, growing
from .settings import GIVEN, OMITTED, Choices, Role, Setting

_MOST_AT_ONCE = 4


def effect(setting: Setting) -> str:
    """The same for settings that only spell a default or an axis differently."""
    params = dict(setting.params)
    for name, value in params.items():
        if (arg := setting.spec.args[name]).axis and type(value) is int:
            params[name] = value % (as_list(setting.shapes[arg.axis])[0].ndim + arg.extra)
    return repr((setting.shapes, params, setting.matrices))


class OptionPlanner:
    """`settings` are the spec's own, the central one first. The `needed` arguments are never left out."""

    def __init__(self, settings: Sequence[Setting], needed: Collection[str] = ()) -> None:
        central = settings[0]
        args = {name: arg for name, arg in central.spec.args.items() if not arg.dtypes}
        self.defaults: dict[str, Any] = {name: OMITTED for name, arg in args.items() if arg.optional or arg.has_default}
        for name in self.defaults.keys() & needed:
            if args[name].default in (args[name].values or ()):
                self.defaults[name] = args[name].default
            else:
                del self.defaults[name]
        #: What each option changes of the central setting, with what else it needs, as `is_causal` needs no mask.
        self.changes: list[Choices] = []
        sizes = {GIVEN, *growing(central)}
        for setting in (each for each in settings if each.role in (Role.PARAMETER, Role.SHAPE) and not each.empty):
            change = {name: value for name, value in setting.choices.items() if value is not central.choices[name]}
            # A parameter that is left out has its default, which `with_defaults` tries.
            left_out = {name for name, value in change.items() if value is OMITTED}
            if sizes.isdisjoint(change) and left_out.isdisjoint([*needed, *central.params]):
                self.changes.append(change)

    def with_defaults(self, size: RealSize) -> Setting:
        """Without optional tensors and with default parameters, as models mostly call an operator."""
        setting = size.setting
        for name in (name for name in self.defaults if name not in size.pinned):
            setting = setting.changed({name: self.defaults[name]}, Role.REAL_SIZE) or setting
        return setting if effect(setting) != effect(size.setting) else size.setting

    def with_each_option(self, size: RealSize) -> list[Setting]:
        """A few other settings of these sizes. One has the defaults, and the rest between them each valid change."""
        base = size.setting
        found = {effect(each): each for each in (self.with_defaults(size), base)}

        def is_new(change: Choices) -> bool:
            alone = base.changed(change, Role.REAL_SIZE) if size.pinned.isdisjoint(change) else None
            return alone is not None and effect(alone) not in found

        waiting = list(filter(is_new, self.changes))
        while waiting:
            row: dict[str, Any] = {}
            setting, later = base, []
            for change in waiting:
                fits = not row or (row.keys().isdisjoint(change) and len(row) + len(change) <= _MOST_AT_ONCE)
                if fits and (both := base.changed({**row, **change}, Role.REAL_SIZE)):
                    row, setting = {**row, **change}, both
                else:
                    later.append(change)
            found.setdefault(effect(setting), setting)
            waiting = later
        return [setting for setting in found.values() if setting is not base]
