"""The command line. Commands import what they need when they run, so that `--help` stays quick."""

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from .. import __version__
from ..errors import Incomplete, InputError
from . import capture, catalogue, compare, lint, machine, new, repro, run, stored, sweep, trial
from .streams import outlasting_its_reader, say

app = typer.Typer(
    help="Hold deep-learning operators against an independent reference.\n\nExit codes: 0 nothing failed; "
    "1 conformance failures; 2 a bad command, spec or file; 3 the run is incomplete.",
    rich_markup_mode=None,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("run")(run.run)
# A negative number is an argument, though it looks like an option.
app.command("try", context_settings={"ignore_unknown_options": True})(trial.trial)
app.command("capture")(capture.capture)
app.command("compare")(compare.compare)
app.command("bisect")(compare.bisect)
app.command("report")(stored.report)
app.command("repro")(repro.repro)
app.command("sweep")(sweep.sweep)
app.command("export")(stored.export)
app.command("merge")(stored.merge)
app.command("accept")(stored.accept)
app.command("list")(catalogue.list_operators)
app.command("show")(catalogue.show_operator)
app.command("lint")(lint.lint)
app.command("new")(new.new)
app.command("doctor")(machine.doctor)
app.command("envs")(machine.envs)


def _version(asked: bool) -> None:
    if asked:
        print(f"opconform {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Jobs are processes, one to a core; and a pool of BLAS threads would not survive their fork.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Collections during the imports and at the exit find next to nothing, and would slow a short command down.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    sys.stdout, sys.stderr = map(outlasting_its_reader, (sys.stdout, sys.stderr))
    try:
        app(prog_name="opconform")
    except (InputError, Incomplete) as error:
        say(str(error))
        sys.exit(2 if isinstance(error, InputError) else 3)
    except MemoryError:
        say("opconform ran out of memory")
        sys.exit(3)
    except Exception as error:
        # Python's own exit code would be 1, which means that a framework failed.
        if os.environ.get("OPCONFORM_DEBUG"):
            raise
        print(f"opconform stopped on {error!r}; OPCONFORM_DEBUG=1 shows where", file=sys.stderr)
        sys.exit(3)
