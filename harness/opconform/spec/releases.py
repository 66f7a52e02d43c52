"""Whether a framework's version lies in a range of releases, such as ">=3.0,<3.3"."""

from functools import lru_cache

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

_AFTER_ALL_RELEASES = Version("999999")


def is_range(text: str) -> bool:
    try:
        SpecifierSet(text)
    except InvalidSpecifier:
        return False
    return True


def _release(version: str) -> Version:
    """A nightly counts as the release that it leads to, and a build without a number as the newest of all."""
    try:
        given = Version(version)
    except InvalidVersion:
        return _AFTER_ALL_RELEASES
    # Paddle's builds from source call themselves that.
    if given.public == "0.0.0":
        return _AFTER_ALL_RELEASES
    return Version(given.base_version) if given.is_prerelease else given


@lru_cache(maxsize=1024)
def in_versions(version: str, versions: str | None) -> bool:
    """Without a range, every version does."""
    return not versions or SpecifierSet(versions).contains(_release(version))
