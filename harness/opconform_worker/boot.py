"""Start a supervisor, or a worker that is not forked, by path: none of the host's packages become importable."""

import gc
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
    # Collections during the imports find next to nothing, and slow them down.
    gc.disable()
    spec = importlib.util.spec_from_file_location("opconform_worker", os.path.join(here, "__init__.py"))
    assert spec and spec.loader
    sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    supervisor = importlib.import_module("opconform_worker.supervisor")
    if len(sys.argv) == 2:
        supervisor.supervise(socket.socket(fileno=setup["control"]), setup)
    else:
        gc.enable()
        connection, reply_file, job = map(int, sys.argv[2:])
        supervisor.work(socket.socket(fileno=connection), reply_file, None, setup, job)


if __name__ == "__main__":
    main()
