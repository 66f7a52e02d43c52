"""opconform doctor and opconform envs"""

import platform
from typing import Annotated

import typer
from typer import Argument, Option

from .. import __version__, option_values
from ..errors import InputError, unknown
from . import options
from .streams import say


def doctor(target: options.Targets = None, adapter: options.Adapters = None) -> None:
    """Say what this machine can run, and whether each target starts, and whether its adapter works."""
    from .. import dtypes, places
    from ..execute import adapter_tests
    from ..report.text.terminal import columns, show
    from ..run.describing import processor
    from ..targets import envs
    from ..targets.frameworks import frameworks
    from ..targets.launch import started
    from ..targets.target import parse

    known = frameworks(option_values.paths(adapter))
    here = [name for name, framework in known.items() if framework.installed]
    targets = [parse(text, known) for text in option_values.words(target) or here]
    precision = "available" if dtypes.EXTENDED else "missing, so float64 and complex128 cases are skipped"
    rows = [
        ["opconform", f"{__version__} on Python {platform.python_version()}, {platform.platform()}"],
        ["processor", processor()],
        ["extended precision", precision],
        ["cache", str(places.cache())],
        ["frameworks here", ", ".join(here) or "none; a target with ==VERSION gets an environment of its own"],
        ["managed environments", ", ".join(each.path.name for each in envs.existing() if each.packages) or "none"],
    ]
    sound = True
    with started(targets, ["eager"], say) as (running, failures):
        for each in running:
            info = each.info
            device = " ".join(filter(None, (info.device, info.device_details, info.driver)))
            around = f"Python {info.python}, numpy {info.numpy}; modes {', '.join(info.modes)}"
            rows.append([each.name, f"starts: {info.build} on {device}, {around}"])
            for finding in adapter_tests.examine(each):
                rows.append([f"  {finding.subject}", f"{'' if finding.sound else 'WRONG: '}{finding.said}"])
                sound &= finding.sound
    show(columns([*rows, *([text, f"does not start: {why}"] for text, why in failures.items())]))
    raise typer.Exit(3 if failures else int(not sound))


def envs(
    names: Annotated[options.Words, Argument(metavar="[NAME]...", help="Environments, such as paddle==3.0.0.")] = None,
    prune: Annotated[bool, Option("--prune", help="Remove those named; with no name, the unfinished ones.")] = False,
    everything: Annotated[
        bool, Option("--all", help="With --prune: every environment, and the cached expected values.")
    ] = False,
) -> None:
    """List the managed environments with their sizes, or remove some."""
    from ..expect import disk_cache
    from ..report.text.terminal import columns, show
    from ..targets import envs as managed

    known = {"==".join(each.path.name.rsplit("-", 1)): each for each in managed.existing()}
    for name in option_values.words(names):
        if name not in known:
            raise InputError(unknown("environment", name, known))
    rows = []
    for name in option_values.words(names) or known:
        environment = known[name]
        state, size = "ready" if environment.packages else "unfinished", environment.size()
        if prune and (names or everything or not environment.packages):
            environment.remove()
            state = "removed"
        rows.append([name, f"{size / 1e6:,.0f} MB", state, str(environment.path)])
    if prune and everything:
        disk_cache.trim(0)
    held = sum(path.stat().st_size for path in disk_cache.folder().glob("*"))
    show(columns([*rows, ["expected values", f"{held / 1e6:,.0f} MB", "cached", str(disk_cache.folder())]]))
