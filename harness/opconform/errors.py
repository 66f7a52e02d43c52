"""Mistakes that the user can mend, and how they are worded."""

import difflib
import re
from collections.abc import Iterable

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class InputError(Exception):
    """A bad command, spec or file: exit 2, one message, no traceback."""


class Incomplete(Exception):
    """The work could not be carried out, through no mistake in the input: exit 3."""


def harmless(text: str) -> str:
    """Text from a spec or a framework, with whatever would command a terminal written out."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """A message for a word outside a closed list, with the nearest valid one."""
    choices = {choice.lower(): choice for choice in sorted(known)}
    near = difflib.get_close_matches(str(word).lower(), choices, n=1, cutoff=0.6)
    if near:
        return f'unknown {what} "{word}"; did you mean "{choices[near[0]]}"?'
    if 0 < len(choices) <= 20:
        return f'unknown {what} "{word}"; choose from {", ".join(choices.values())}'
    return f'unknown {what} "{word}"'


def one_of(what: str, word: str, known: Iterable[str]) -> str:
    choices = list(known)
    if word.lower() not in choices:
        raise InputError(unknown(what, word, choices))
    return word.lower()
