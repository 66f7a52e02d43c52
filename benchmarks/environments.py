"""For benchmarks that call a framework and opconform in one process."""

import importlib.util
import os
import site
import sys

from opconform.targets import envs
from opconform.targets.frameworks import pinned_targets


def restart_in(framework: str) -> None:
    """Unless the framework is here, start the script again in its environment, with this one's packages behind."""
    if importlib.util.find_spec(framework):
        return
    target = pinned_targets()[framework]
    python = envs.folder() / target.replace("==", "-") / "bin/python"
    if not python.exists():
        sys.exit(f"first run: opconform doctor --target {target}")
    script = os.path.abspath(sys.argv[0])
    program = (
        f"import runpy, site, sys; site.addsitedir({site.getsitepackages()[0]!r}); "
        f"sys.path.insert(0, {os.path.dirname(script)!r}); runpy.run_path({script!r}, run_name='__main__')"
    )
    # Threads that wait for work would count as CPU time.
    threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    os.execve(python, [python, "-c", program, *sys.argv[1:]], os.environ | threads)
