"""How an operation speaks to its caller: refusals, warnings and notes."""

from __future__ import annotations

import warnings


class Refusal(Exception):
    """The run cannot give a right answer. The message names the cause and the fix, and reaches the caller as it is."""

    def __init__(self, message: str, code: str = "UNSUITABLE_DATA") -> None:
        super().__init__(message)
        self.code = code


class Remark(Warning):
    def __init__(self, message: str, code: str | None) -> None:
        super().__init__(message)
        self.code = code


def warn(code: str, message: str) -> None:
    warnings.warn(Remark(message, code), stacklevel=2)


def note(message: str) -> None:
    warnings.warn(Remark(message, None), stacklevel=2)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def figure(value: float) -> str:
    """Three significant digits, for a sentence."""
    return f"{value:,.0f}" if abs(value) >= 999.5 else f"{value:.3g}"


def chance(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}"


def refuse_over(count: int, limit: int, what: str, fix: str) -> None:
    """`what` is counted, as in "rows for kriging"."""
    if count > limit:
        raise Refusal(f"{count:,} {what} are over the limit of {limit:,}. {fix}", "LIMIT_EXCEEDED")
