"""uv's messages without the secrets that addresses hold. A run stores those messages, and CI logs show them."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote

HIDDEN = "***"
_INDEXES = ("UV_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX", "UV_EXTRA_INDEX_URL")
_OTHER_ADDRESSES = ("UV_FIND_LINKS", "UV_CONSTRAINT", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY")
#: Up to the next blank, without the punctuation that a sentence puts behind it.
_URL = re.compile(r"\b(?P<scheme>[a-z][a-z0-9+]*://)(?P<rest>\S*?)(?=[`'\"),.:]*(\s|$))", re.IGNORECASE)
_HOST = re.compile(r"(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(?=[/?#]|$)", re.IGNORECASE)
#: A shorter part of an address is an ordinary word, such as `simple`.
_SHORTEST_SECRET = 8


def _host(rest: str) -> str:
    """Of what follows a URL's scheme. Empty unless it is certain, since a password may hold a slash or an @."""
    user, _, place = rest.rpartition("@")
    found = _HOST.match(place)
    return found[0] if found and not re.search("[/?#]", user) else ""


def _without_details(url: re.Match[str]) -> str:
    host = _host(url["rest"])
    return url["scheme"] + (f"{host}/{HIDDEN}" if host else HIDDEN)


def _secrets(environ: Mapping[str, str]) -> Iterator[str]:
    """What may be secret in the addresses that uv was given, for where a message has it outside a URL."""
    for name, value in environ.items():
        for address in re.split(r"[\s,]+", value) if name.upper() in (*_INDEXES, *_OTHER_ADDRESSES) else ():
            is_local = address.startswith(("/", "file:")) and name not in _INDEXES
            rest = address.rpartition("://")[2]
            parts = [] if is_local else re.split(r"[/:@?&=#;]", rest.replace(_host(rest), ""))
            for part in (part for part in parts if len(part) >= _SHORTEST_SECRET):
                yield from (part, unquote(part), quote(part))


def redacted(message: str, environ: Mapping[str, str]) -> str:
    """A token may lie in a URL's user, password, path or query, so only the scheme and the host remain."""
    message = _URL.sub(_without_details, message)
    for secret in sorted(set(_secrets(environ)), key=len, reverse=True):
        message = message.replace(secret, HIDDEN)
    return message
