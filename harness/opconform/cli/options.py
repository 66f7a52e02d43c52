"""The arguments and options that several commands have."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..option_values import Words as Words
from ..terms import CHECKS, MODES

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Operator = Annotated[str, Argument(metavar="OP", help="An operator, or a framework's name for it.")]
Out = Annotated[Path | None, Option(metavar="RUN", help="The run's folder.  [default: reports/runs/<time>]")]
Targets = Annotated[Words, Option("--target", metavar="T", help="[LABEL=]FRAMEWORK[==VERSION][:DEVICE][@PYTHON].")]
Adapters = Annotated[Words, Option("--adapter", metavar="FILE", help="Register another framework's adapter.")]
Ops = Annotated[Words, Option("--op", metavar="X", help="A name, family, glob, framework's API name, or @FILE.")]
Modes = Annotated[Words, Option("--mode", metavar="M", help=f"{', '.join(MODES)}, or an adapter's own.")]
Forms = Annotated[Words, Option("--form", metavar="F", help="A way of calling, such as function or method.")]
Checks = Annotated[Words, Option("--check", metavar="C", help=f"{', '.join(CHECKS)}.")]
Suites = Annotated[Words, Option("--suite", metavar="DIR", help="Add a folder of specs/ and reference/.")]
Tolerances = Annotated[str | None, Option(metavar="NAME|FILE", help="default, frameworks, tight, or your own table.")]
Timeout = Annotated[float | None, Option(metavar="S", help="CPU seconds for one call.  [default: 5]")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
DTypes = Annotated[Words, Option("--dtype", metavar="D", help="A dtype, or a group such as floats.")]
Cases = Annotated[Words, Option("--case", metavar="ID", help="A case's id, or a prefix of ids.")]
Workload = Annotated[
    str | None, Option(metavar="FILE|NAME", help="Replay a model's calls: a capture, a log, or a bundled workload.")
]
MaxElements = Annotated[
    int | None, Option(metavar="N", help="Cut a workload's batch axes until each tensor fits.  [default: 4194304]")
]
Profile = Annotated[str | None, Option(metavar="P", help="smoke, standard or deep.  [default: standard]")]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of all inputs.  [default: 0]")]
Programs = Annotated[
    int | None,
    Option(metavar="N", help="Run N generated programs, and no single operators. With --op, each calls one."),
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", metavar="N", min=1, help="Operators at once.  [default: the cores, up to 8]")
]
Scheduler = Annotated[
    str, Option(metavar="ADDRESS", help="Send the operators to this Dask scheduler's workers.", show_default=False)
]
Baseline = Annotated[Path | None, Option(metavar="FILE", help="Known failures; only new or worse ones count.")]
Severities = Annotated[
    Words, Option("--severity", metavar="S", help="Show only failures that are high, medium or low. All still gate.")
]
Verbose = Annotated[bool, Option("--verbose", "-v", help="Print every failing finding, and not only the worst.")]
Strict = Annotated[bool, Option("--strict", help="Count imprecise and differs as failures too.")]


def _allow_shortcuts(given: bool) -> bool:
    if given:
        os.environ["OPCONFORM_SHORTCUTS"] = "1"
    return given


Shortcuts = Annotated[
    bool, Option("--shortcuts", callback=_allow_shortcuts, help="Allow TF32 and the like on devices.")
]
ExitZero = Annotated[bool, Option("--exit-zero", help="Exit 0 in place of 1.")]
