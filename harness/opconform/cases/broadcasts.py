"""Settings at which an operand's gradient is a sum over a long broadcast, which a half-precision accumulator spoils.

Products, reductions and normalisations need none, since their real sizes have each axis at 4,096.
"""

from collections.abc import Iterator

from ..spec.kinds import Shape
from .real_sizes import growing, stated, with_length
from .settings import FREE, GIVEN, Role, Setting

_LENGTH, _WIDTH = 2053, 16


def _differentiable(central: Setting) -> list[str]:
    args = central.spec.args
    return [name for name, shaped in central.shapes.items() if shaped and args[name].follows and args[name].grad]


def _each_free_operand(central: Setting) -> Iterator[Setting | None]:
    """Each in turn is one row against many; and the last is also one column, which kernels sum in another loop."""
    free = [name for name in central.spec.tensors if central.spec.args[name].shape is None]
    chosen = [name for name in free if name in _differentiable(central)] if len(free) > 1 else []
    shapes: list[tuple[str, Shape, Shape]] = [(name, (_WIDTH,), (_LENGTH, _WIDTH)) for name in chosen]
    shapes += [(name, (_WIDTH, 1), (_WIDTH, _LENGTH)) for name in chosen[-1:]]
    for name, small, large in shapes:
        given = {other: small if other == name else large for other in free}
        yield central.changed({GIVEN: given}, Role.REAL_SIZE)


def _each_symbol(central: Setting) -> Iterator[Setting]:
    """Each that an operand does not grow with. Where elements are only moved, that must hold of all operands."""
    operands, enough = _differentiable(central), any if central.spec.kind.elementwise else all
    for name in (name for name in growing(central) if name != FREE and operands):
        setting = with_length(central, name, _LENGTH)
        if setting and enough(setting.shapes[each] == central.shapes[each] for each in operands):
            yield setting


def long_broadcasts(central: Setting) -> list[Setting]:
    spec = central.spec
    if spec.model.long_broadcasts:
        return [size.setting for entry in spec.model.long_broadcasts if (size := stated(central, entry))]
    if not spec.differentiable_outputs:
        return []
    if spec.kind.elementwise:
        return [*filter(None, _each_free_operand(central)), *_each_symbol(central)]
    # An index that repeats is no broadcast.
    has_indices = any(arg.index is not None for arg in spec.args.values())
    return list(_each_symbol(central)) if spec.kind.moves and not has_indices else []
