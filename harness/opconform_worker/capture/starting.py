"""Begins to record as soon as the script has imported its framework."""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .journal import SETTINGS_VARIABLE, CaptureSettings


class _ImportWatcher:
    """A finder that finds nothing of its own."""

    def __init__(self, name: str, action: Callable[[], None]) -> None:
        self.name, self.action, self.searching = name, action, False

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != self.name or self.searching:
            return None
        self.searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.searching = False
        if spec and spec.loader:
            spec.loader = _WatchedLoader(spec, self)  # type: ignore[assignment]
        return spec


class _WatchedLoader:
    def __init__(self, spec: ModuleSpec, watcher: _ImportWatcher) -> None:
        self.spec, self.watcher = spec, watcher
        self.loader: Any = spec.loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self.loader, name)

    def exec_module(self, module: ModuleType) -> None:
        module.__loader__ = self.spec.loader = self.loader
        self.loader.exec_module(module)
        if self.watcher in sys.meta_path:
            sys.meta_path.remove(self.watcher)
            self.watcher.action()


def after_import(name: str, action: Callable[[], None]) -> None:
    if name in sys.modules:
        action()
    else:
        sys.meta_path.insert(0, _ImportWatcher(name, action))


def watch_for_framework() -> None:
    if SETTINGS_VARIABLE in os.environ:
        settings: CaptureSettings = json.loads(os.environ[SETTINGS_VARIABLE])
        framework = settings["framework"]
        after_import(framework, lambda: importlib.import_module(f".in_{framework}", __package__).start(settings))
