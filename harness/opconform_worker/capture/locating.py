"""Which module and which line of the source make a call, read from the stack."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
import weakref
from collections.abc import Callable, Hashable, Iterable, Iterator
from types import CodeType, FrameType
from typing import Any, NamedTuple

_OWN_FOLDER = os.path.dirname(__file__) + os.sep
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
#: Where the framework sets up, converts and loads its modules, and begins an optimiser's state or a backward pass.
_SETTING_UP = (
    "__init__",
    "reset_parameters",
    "_apply",
    "__deepcopy__",
    "_load_from_state_dict",
    "set_state_dict",
    "_add_accumulator",
    "_make_grads",
)
# What a frame can be:
_USERS, _FRAMEWORKS, _OURS, _MODULE_CALL, _STEP, _IGNORED = range(6)


def _only_passes_on(file: str) -> bool:
    """Python's own modules, and the package `decorator`, with which Paddle wraps its functions."""
    is_standard = file.startswith(_STANDARD_LIBRARY) and "-packages" not in file.removeprefix(_STANDARD_LIBRARY)
    return is_standard or file.startswith(("<frozen", "<decorator-gen")) or "-packages/decorator" in file


class CallSite(NamedTuple):
    owner: str  # a module's path in its model, or an optimiser's class; empty if there is neither
    line: str  # the innermost that is not the framework's own
    inner_lines: tuple[int, ...]  # the framework's, from there to the call

    def __str__(self) -> str:
        return f"{self.owner} ({self.line})" if self.owner and self.line else self.owner or self.line


class Locator:
    def __init__(
        self,
        package: str,
        ignored: Iterable[str],
        module_type: type,
        module_calls: Iterable[CodeType],
        submodules: Callable[[Any], Iterable[tuple[str, Any]]],
    ) -> None:
        """Calls from the `ignored` paths of the package are no part of a model. `module_calls` run a module, `self`."""
        self.package = package + os.sep
        self.ignored = tuple(ignored)
        self.module_type, self.submodules = module_type, submodules
        self.module_calls = set(module_calls)
        self.roles: dict[tuple[str, int], int] = {}
        self.names: dict[int, tuple[weakref.ref[Any], str]] = {}
        self.told_sites: dict[int, CallSite] = {}

    @contextlib.contextmanager
    def told(self, site: CallSite) -> Iterator[None]:
        """For calls of this thread whose stack says nothing of where they come from."""
        self.told_sites[threading.get_ident()] = site
        try:
            yield
        finally:
            self.told_sites.pop(threading.get_ident(), None)

    def _role(self, code: CodeType) -> int:
        # A code object's own hash is slow.
        key = code.co_filename, code.co_firstlineno
        if key not in self.roles:
            self.roles[key] = self._find_role(code)
        return self.roles[key]

    def _find_role(self, code: CodeType) -> int:
        file = code.co_filename
        if code in self.module_calls:
            return _MODULE_CALL
        if not file.startswith(self.package):
            return _OURS if file.startswith(_OWN_FOLDER) else _FRAMEWORKS if _only_passes_on(file) else _USERS
        part = file.removeprefix(self.package)
        is_setting_up = part.startswith(("nn", "optim", "autograd")) and code.co_name in _SETTING_UP
        if is_setting_up or part.startswith(self.ignored):
            return _IGNORED
        return _STEP if part.startswith("optim") and code.co_name == "step" else _FRAMEWORKS

    def caller(self) -> Hashable | None:
        """The instruction that makes the call, which is far quicker to find than its site; None if it is ignored."""
        frame: Any = sys._getframe(1)
        while frame.f_code.co_filename.startswith(_OWN_FOLDER) and frame.f_back:
            frame = frame.f_back
        return (
            None if self._role(frame.f_code) == _IGNORED and not self.told_sites else (id(frame.f_code), frame.f_lasti)
        )

    def site(self) -> CallSite | None:
        """Of the call that is being recorded; None if it is to be ignored."""
        if self.told_sites and (told := self.told_sites.get(threading.get_ident())):
            return told
        frame: FrameType | None = sys._getframe(1)
        module_frames: list[FrameType] = []
        forward = None
        owner, line, inner_lines = "", "", []
        while frame:
            code = frame.f_code
            role = self._role(code)
            if role == _MODULE_CALL:
                module_frames.append(frame)
                forward = None
            elif role == _IGNORED:
                return None
            elif role != _OURS:
                # Reading a frame's variables would rewrite the dictionary that it had from locals().
                if code.co_name == "forward" and "locals" not in code.co_names:
                    forward = frame
                if not line and role == _USERS:
                    line = f"{os.path.basename(code.co_filename)}:{frame.f_lineno}"
                elif not line:
                    inner_lines.append(frame.f_lineno)
                    if role == _STEP:
                        owner = type(frame.f_locals.get("self")).__name__
            frame = frame.f_back
        # A script may call a model's forward itself.
        module_frames += [forward] if forward else []
        return CallSite(owner or self._module_name(module_frames), line, tuple(inner_lines))

    def _module_name(self, frames: list[FrameType]) -> str:
        if not frames or not isinstance(module := frames[0].f_locals.get("self"), self.module_type):
            return ""
        # The outermost module names all that it holds. One that a forward makes for itself is named after its user.
        user = ""
        for frame in reversed(frames):
            model = frame.f_locals.get("self")
            if isinstance(model, self.module_type):
                if id(model) not in self.names:
                    self._name_parts(model, user)
                user = self.names[id(model)][1]
            if id(module) in self.names:
                break
        return self.names[id(module)][1]

    def _name_parts(self, model: Any, user: str) -> None:
        kind, names = type(model).__name__, self.names
        for path, module in [("", model), *self.submodules(model)]:
            is_clear = not user and path and not path[0].isdecimal()
            name, key = path if is_clear else f"{user or kind}.{path}".rstrip("."), id(module)
            if not (user and key in names):
                names[key] = weakref.ref(module, lambda _, key=key: names.pop(key, None)), name  # type: ignore[misc]
