"""pip's settings for reaching packages, as the variables that uv reads: it ignores pip's own."""

import configparser
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, urlparse

from ..errors import Incomplete

_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")


def _files(environ: Mapping[str, str]) -> list[Path]:
    """In the order in which pip reads them; a later one wins."""
    chosen = environ.get("PIP_CONFIG_FILE", "")
    if chosen == os.devnull:
        return []
    shared = [Path(folder, "pip") for folder in (environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)]
    shared, own = [*shared, Path("/etc")], Path(environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "pip")
    if sys.platform == "darwin":
        support = Path("Library/Application Support/pip")
        shared, own = ["/" / support], Path.home() / support if (Path.home() / support).is_dir() else own
    personal = [] if os.path.exists(chosen) else [Path.home() / ".pip", own]
    folders = [*shared, *personal, Path(sys.prefix)]
    return [*(folder / "pip.conf" for folder in folders), *([Path(chosen)] if chosen else [])]


def _settings(environ: Mapping[str, str]) -> dict[str, str]:
    """What `pip install` would go by. As there, an empty value leaves the one before it."""
    parser = configparser.RawConfigParser(strict=False)
    for path in _files(environ):
        try:
            parser.read(path, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):
            # The parser's message would quote the line, which may hold a password.
            raise Incomplete(f"pip's settings in {path} cannot be read; `pip config list` shows why") from None
    given = [item for section in ("global", "install") if section in parser for item in parser[section].items()]
    given += [(name.removeprefix("PIP_"), value) for name, value in environ.items() if name.startswith("PIP_")]
    return {key.lower().replace("_", "-").removeprefix("--"): value.strip() for key, value in given if value.strip()}


def _absolute(path: str) -> str:
    """uv runs in another folder."""
    return path and os.path.abspath(os.path.expanduser(path))


def _as_url(location: str) -> str:
    """For lists that uv splits at blanks, of which the current folder's name may have one."""
    return location if urlparse(location).scheme else Path(_absolute(location)).as_uri()


def _reachable(locations: str) -> list[str]:
    """pip passes over a local folder that is not there; uv would stop."""
    kept = []
    for location in locations.split():
        if location.startswith("file:"):
            kept += [location] if os.path.exists(unquote(urlparse(location).path)) else []
        elif "://" in location:
            kept.append(location)
        elif os.path.exists(_absolute(location)):
            kept.append(_absolute(location))
    return kept


def _own_variables(pip: Mapping[str, str]) -> dict[str, str]:
    """Those that only uv reads."""
    extra = _reachable(pip.get("extra-index-url", ""))
    return {
        "UV_INDEX_URL": pip.get("index-url", ""),
        "UV_EXTRA_INDEX_URL": " ".join(map(_as_url, extra)),
        # pip takes the best version of all indexes, and uv by default that of the first.
        "UV_INDEX_STRATEGY": "unsafe-best-match" if extra else "",
        "UV_FIND_LINKS": ",".join(_reachable(pip.get("find-links", ""))),
        "UV_CONSTRAINT": " ".join(map(_as_url, pip.get("constraint", "").split())),
        "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
        "UV_KEYRING_PROVIDER": "subprocess" if pip.get("keyring-provider") == "subprocess" else "",
        "UV_HTTP_TIMEOUT": pip.get("timeout", pip.get("default-timeout", "")).partition(".")[0],
        "UV_HTTP_RETRIES": pip.get("retries", ""),
    }


def _connection_variables(pip: Mapping[str, str], environ: Mapping[str, str]) -> dict[str, str]:
    """Those that many programs read. pip's own setting wins over them, and an empty value removes one."""
    variables = {}
    if authorities := _absolute(pip.get("cert") or environ.get("REQUESTS_CA_BUNDLE", "")):
        variables["SSL_CERT_DIR" if os.path.isdir(authorities) else "SSL_CERT_FILE"] = authorities
    if "client-cert" in pip:
        variables["SSL_CLIENT_CERT"] = _absolute(pip["client-cert"])
    if "proxy" in pip:
        variables |= {**dict.fromkeys(_PROXIES, pip["proxy"]), "NO_PROXY": "", "no_proxy": ""}
    return variables


def for_uv(environ: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The environment and the flags for `uv pip install`. Addresses may hold passwords, so they are never flags."""
    pip = _settings(environ)
    given = {name: value for name, value in environ.items() if value}
    variables = {**_own_variables(pip), **given, **_connection_variables(pip, environ)}
    flags = ["--no-index"] if pip.get("no-index", "").lower() in ("1", "y", "yes", "t", "true", "on") else []
    return {name: value for name, value in variables.items() if value}, flags
