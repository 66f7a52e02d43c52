"""The options that several commands have."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ..errors import InputError, one_of
from ..terms import CHECKS, MODES, PROFILES

Words = list[str] | None

Targets = Annotated[Words, Option("--target", metavar="T", help="[LABEL=]FRAMEWORK[==VERSION][:DEVICE][@PYTHON].")]
Adapters = Annotated[Words, Option("--adapter", metavar="FILE", help="Register another framework's adapter.")]
Ops = Annotated[Words, Option("--op", metavar="X", help="A name, family, glob, framework's API name, or @FILE.")]
Modes = Annotated[Words, Option("--mode", metavar="M", help=f"{', '.join(MODES)}.")]
Forms = Annotated[Words, Option("--form", metavar="F", help="A way of calling, such as function or method.")]
Checks = Annotated[Words, Option("--check", metavar="C", help=f"{', '.join(CHECKS)}.")]
Suites = Annotated[Words, Option("--suite", metavar="DIR", help="Add a folder of specs/ and reference/.")]
Tolerances = Annotated[str | None, Option(metavar="NAME|FILE", help="default, frameworks, tight, or your own table.")]
Timeout = Annotated[float | None, Option(metavar="S", help="CPU seconds for one call.  [default: 5]")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
DTypes = Annotated[Words, Option("--dtype", metavar="D", help="A dtype, or a group such as floats.")]
Cases = Annotated[Words, Option("--case", metavar="ID", help="A case's id, or a prefix of ids.")]
Profile = Annotated[str | None, Option(metavar="P", help="smoke, standard or deep.  [default: standard]")]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of all inputs.  [default: 0]")]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", metavar="N", min=1, help="Operators at once.  [default: the cores, up to 8]")
]
Scheduler = Annotated[
    str, Option(metavar="ADDRESS", help="Send the operators to this Dask scheduler's workers.", show_default=False)
]
Baseline = Annotated[Path | None, Option(metavar="FILE", help="Known failures; only new or worse ones count.")]
Strict = Annotated[bool, Option("--strict", help="Count imprecise and differs as failures too.")]


def _allow_shortcuts(given: bool) -> bool:
    if given:
        os.environ["OPCONFORM_SHORTCUTS"] = "1"
    return given


Shortcuts = Annotated[
    bool, Option("--shortcuts", callback=_allow_shortcuts, help="Allow TF32 and the like on devices.")
]
ExitZero = Annotated[bool, Option("--exit-zero", help="Exit 0 in place of 1.")]


def words(given: Words) -> tuple[str, ...]:
    """Repeatable options also take commas."""
    found = tuple(dict.fromkeys(word.strip() for text in given or () for word in text.split(",") if word.strip()))
    if given and not found:
        raise InputError("an option was given an empty value")
    return found


def choices(what: str, given: Words, known: Sequence[str]) -> tuple[str, ...]:
    chosen = {one_of(what, word, known) for word in words(given)}
    return tuple(word for word in known if word in chosen)


def paths(given: Words) -> tuple[str, ...]:
    """A comma in the name of something that exists is no separator."""
    parts = [part for text in given or () for part in ([text] if Path(text).exists() else words([text]))]
    return tuple(str(Path(part).resolve()) for part in parts)


def dtype_names(given: Words) -> tuple[str, ...]:
    from .. import dtypes

    names: list[str] = []
    try:
        for word in words(given):
            names += ["+".join(map(dtypes.canonical, word.split("+")))] if "+" in word else dtypes.expand(word)
    except ValueError as error:
        raise InputError(str(error)) from None
    return tuple(sorted(set(names)))


def seconds(timeout: float | None) -> float | None:
    if timeout is not None and not 0 < timeout <= 1e6:
        raise InputError(f"--timeout is a number of seconds above 0, not {timeout:g}")
    return timeout


def selection(given: dict[str, Any]) -> dict[str, Any]:
    """The fields of a Selection that a command's options set; `given` has its parameters by name."""
    fields = {
        "ops": words(given["op"]),
        "dtypes": dtype_names(given["dtype"]),
        "modes": choices("mode", given["mode"], MODES),
        "forms": words(given["form"]),
        "checks": choices("check", given["check"], CHECKS),
        "cases": words(given["case"]),
        "profile": None if given["profile"] is None else one_of("profile", given["profile"], PROFILES),
        "seed": given["seed"],
        "timeout": seconds(given["timeout"]),
        "tolerances": given["tolerances"],
        "suites": paths(given["suite"]),
    }
    return {key: value for key, value in fields.items() if value not in (None, ())}
