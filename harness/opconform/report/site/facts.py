"""What a run says about its operators and plots. Older runs say less, so nearly everything has a default."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

Size = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Facts(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Call(Facts):
    form: str
    call: str | None = None
    when: str | None = None
    absent: str | None = None


class Convention(Facts):
    summary: str
    source: str = ""
    frameworks: list[str] | None = None


class Operator(Facts):
    family: str = "other"
    summary: str = ""
    kind: str = ""
    accuracy: str = ""
    args: dict[str, str] = {}
    reference: str = ""
    definition: str = ""
    calls: dict[str, list[Call]] = {}
    conventions: dict[str, Convention] = {}


class Curve(Facts):
    axis: str
    x: list[FiniteFloat | None]
    ulps: list[Size | None]
    budget: list[Size | None]


class Histogram(Facts):
    edges: list[FiniteFloat | None]
    counts: Annotated[list[Size], Field(min_length=1)]
    expected: list[Size | None]
    discrete: bool
    draws: int
    shift: float
