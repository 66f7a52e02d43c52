"""Start the worker by path, so that none of the host's packages become importable beside it."""

import importlib
import importlib.util
import json
import os
import socket
import sys


def main() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != os.path.realpath(here)]
    setup = json.loads(sys.argv[1])
    control = socket.socket(fileno=setup["control"])
    spec = importlib.util.spec_from_file_location("opconform_worker", os.path.join(here, "__init__.py"))
    assert spec and spec.loader
    sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    importlib.import_module("opconform_worker.supervisor").supervise(control, setup)


if __name__ == "__main__":
    main()
