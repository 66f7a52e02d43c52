"""Python imports this as it starts, when `opconform capture` has put this folder on PYTHONPATH.

So the script runs as Python itself runs it, and the processes that it starts are recorded too.
"""

import importlib.machinery
import importlib.util
import os
import sys

_HERE = os.path.dirname(os.path.abspath(__file__))
_PACKAGE = "opconform_capture"


def _load(spec: "importlib.machinery.ModuleSpec | None") -> None:
    if spec and spec.loader:
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)


sys.path[:] = [entry for entry in sys.path if entry != _HERE]
_load(importlib.util.spec_from_file_location(_PACKAGE, os.path.join(os.path.dirname(_HERE), "__init__.py")))
importlib.import_module(f"{_PACKAGE}.starting").watch_for_framework()
# The environment may have a sitecustomize of its own, which this one has hidden.
_load(importlib.machinery.PathFinder.find_spec("sitecustomize"))
