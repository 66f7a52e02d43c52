"""pip's index settings, as the variables that uv reads: it ignores pip's own."""

import configparser
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, urlparse

import platformdirs

_KEYS = ("index-url", "extra-index-url", "find-links", "no-index", "cert", "trusted-host")


def _files(environ: Mapping[str, str]) -> list[Path]:
    """In the order in which pip reads them; a later one wins."""
    chosen = environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    shared = [Path(folder, "pip") for folder in environ.get("XDG_CONFIG_DIRS", "/etc/xdg").split(os.pathsep)]
    folders = [*shared, Path("/etc"), Path.home() / ".pip", platformdirs.user_config_path("pip"), Path(sys.prefix)]
    return [*(folder / "pip.conf" for folder in folders), *([Path(chosen)] if chosen else [])]


def _reachable(locations: str) -> list[str]:
    """pip passes over a local folder that is not there; uv would stop."""
    kept = []
    for location in locations.split():
        url = urlparse(location)
        if url.scheme not in ("", "file") or Path(unquote(url.path)).expanduser().exists():
            kept.append(location if url.scheme else str(Path(location).expanduser().absolute()))
    return kept


def for_uv(environ: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The environment and the flags for `uv pip install`. Addresses may hold passwords, so they are never flags."""
    parser = configparser.RawConfigParser(strict=False)
    parser.read(_files(environ), encoding="utf-8")
    pip = {
        key.replace("_", "-"): value
        for part in ("global", "install")
        if part in parser
        for key, value in parser[part].items()
    }
    pip.update({key: environ[name] for key in _KEYS if (name := f"PIP_{key.upper().replace('-', '_')}") in environ})
    extra = _reachable(pip.get("extra-index-url", ""))
    variables = {
        "UV_INDEX_URL": pip.get("index-url", ""),
        "UV_EXTRA_INDEX_URL": " ".join(extra),
        "UV_INDEX_STRATEGY": "unsafe-best-match" if extra else "",
        "UV_FIND_LINKS": ",".join(_reachable(pip.get("find-links", ""))),
        "UV_INSECURE_HOST": " ".join(pip.get("trusted-host", "").split()),
        "SSL_CERT_FILE": pip.get("cert", ""),
    }
    flags = ["--no-index"] if pip.get("no-index", "").lower() in ("1", "true", "yes", "on") else []
    return {**{name: value for name, value in variables.items() if value}, **environ}, flags
