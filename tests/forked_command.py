"""opconform or pytest in a process of its own, forked from one that has imported them. That saves a second each."""

import multiprocessing.forkserver
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["preloaded"])
# As the command does, before numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _main(program, words, cwd, environ, folder):
    assert "preloaded" in sys.modules, "the fork server could not import it"
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environ)
    for descriptor in (1, 2):
        os.dup2(os.open(os.path.join(folder, str(descriptor)), os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = [program, *map(str, words)]
    runpy.run_module(program, run_name="__main__")


def run(program, words, cwd, environ):
    # The server does not get this process's `sys.path`.
    with mock.patch.dict(os.environ, PYTHONPATH=os.pathsep.join(sys.path)):
        multiprocessing.forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        process = _context.Process(target=_main, args=(program, words, cwd or os.getcwd(), environ, folder))
        process.start()
        process.join()
        return subprocess.CompletedProcess(words, process.exitcode, *(Path(folder, n).read_text() for n in "12"))
