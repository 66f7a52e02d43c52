"""The base of the records that a run stores as JSON."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Older runs lack some fields, so most have a default."""

    model_config = ConfigDict(frozen=True, defer_build=True, populate_by_name=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
