"""What calls answer and raise."""

import json
from dataclasses import dataclass


class Error(ValueError):
    """A refusal. It changed nothing."""

    def __init__(self, message: str, code: str = "invalid_argument") -> None:
        super().__init__(message)
        self.code = code
        """As scripts and reports spell it, such as "not_enough_gold"."""


@dataclass(frozen=True)
class Quote:
    """What `Game.check` answers. True if the command would be accepted."""

    error: str | None
    """The `code` that `Game.apply` would raise."""
    price: float
    refund: float
    """What selling pays back, or the bonus for an early call or a hurry."""
    no_effect: bool
    """An upgrade or a heal that would change none of the tower's numbers."""

    def __bool__(self) -> bool:
        return self.error is None


def as_json(contents: object, name: str) -> str:
    """The text of a file that was given as a dict."""
    try:
        return json.dumps(contents)
    except (TypeError, ValueError) as error:
        raise Error(f"{name}: {error}") from None
