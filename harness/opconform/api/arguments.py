"""The API takes one word or several, as the command line does, and checks them as it does."""

import os
from collections.abc import Sequence
from typing import Any

from .. import option_values
from ..selection import Selection

Words = str | Sequence[str]
Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
_LISTS = ("op", "dtype", "mode", "form", "check", "case", "suite", "adapter")


def listed(given: Words | Paths) -> list[str]:
    return [os.fspath(item) for item in ([given] if isinstance(given, (str, os.PathLike)) else given)]


def selection(**given: Any) -> Selection:
    lists = {key: listed(given.get(key, ())) for key in _LISTS}
    tolerances = given["tolerances"] and os.fspath(given["tolerances"])
    return Selection(**option_values.selection(given | lists | {"tolerances": tolerances}))
