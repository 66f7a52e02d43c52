"""A run that fails to start leaves the earlier one in its folder. That one must not then pass for the new one."""

import contextlib
from collections.abc import Iterator

from ..errors import InputError
from ..store.database import Store
from ..store.folders import FolderClaim
from .describing import now


def mark_superseded(claim: FolderClaim, when: str) -> str:
    """Marks the run in the folder, if there is one. Gives the mark that it had."""
    if claim.folder and claim.has_run:
        # A damaged run passes for nothing as it is.
        with contextlib.suppress(InputError), Store.open(claim.folder, writing=True) as store:
            before = store.info.superseded
            store.update_info(superseded=when)
            return before
    return ""


@contextlib.contextmanager
def superseding(claim: FolderClaim) -> Iterator[None]:
    """The mark comes first, since the command may be killed. A mistake in the command takes it back."""
    before = mark_superseded(claim, now())
    try:
        yield
    except InputError:
        mark_superseded(claim, before)
        raise
