"""opconform capture"""

import os
import re
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import InputError
from .streams import say

#: Taken before the command sets variables of its own, which are not meant for the script.
_USERS_VARIABLES = dict(os.environ)


def capture(
    words: Annotated[list[str] | None, Argument(metavar="-- SCRIPT [ARG]...", help="Or: -- -m MODULE [ARG]...")] = None,
    target: Annotated[
        str | None,
        Option(metavar="T", help="torch or paddle, then [==VERSION][@PYTHON].  [default: the one installed here]"),
    ] = None,
    out: Annotated[Path, Option(metavar="FILE", help="The workload's file.")] = Path("workload.yaml"),
    module: Annotated[str | None, Option("-m", metavar="MODULE", help="Run a module, as python -m does.")] = None,
    max_calls: Annotated[int | None, Option(metavar="N", min=1, help="End the script after this many calls.")] = None,
) -> None:
    """Run a torch or Paddle script, and record its distinct calls as a workload. The exit code is the script's."""
    from ..capture import capturing
    from ..report.text.capture_text import capture_lines
    from ..targets.frameworks import frameworks
    from ..targets.target import parse

    words = [*(("-m", module) if module else ()), *(words or ())]
    if not words or words == ["-m"]:
        raise InputError("name the script after --, as in: opconform capture --out model.yaml -- train.py --steps 1")
    if re.fullmatch(r"python[\d.]*", os.path.basename(words[0])):
        raise InputError(f"leave out {words[0]}: --target names the interpreter, as in torch@/path/to/python")
    if words[0].startswith("-") and words[0] != "-m":
        raise InputError(f"expected a script or -m MODULE after --, not {words[0]}")
    known = frameworks()
    here = [target] if target else [name for name in capturing.FRAMEWORKS if known[name].installed]
    if len(here) != 1:
        raise InputError("name the script's framework, as in --target torch@/path/to/python or --target paddle==3.3.1")
    chosen = parse(here[0], known)
    done = capturing.capture(chosen, words, _USERS_VARIABLES, out, max_calls, say)
    # Standard output is the script's.
    for line in capture_lines(done, chosen, out):
        say(line)
    raise typer.Exit(done.exit_code or (0 if done.recording.calls else 3))
