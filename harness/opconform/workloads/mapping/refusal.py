"""How any step of a mapping says that the call cannot be expressed."""

from ..records import NotExpressed, Obstacle


class Refusal(Exception):
    def __init__(self, subject: str, op: str | None = None, obstacle: Obstacle = Obstacle.ARGUMENTS) -> None:
        super().__init__(subject)
        self.reason = NotExpressed(obstacle, op, subject)
