"""Latitudes and longitudes as people type them."""

from __future__ import annotations

import re
from typing import NamedTuple

NUMBER = r"\d+(?:[.,]\d+)?"
MARKS = str.maketrans(
    dict.fromkeys("\u00ba\u02da\u2070", "\u00b0")
    | dict.fromkeys("\u2032\u2019\u2018\u00b4`\u02b9", "'")
    | dict.fromkeys("\u2033\u201d\u201c\u02ba", '"')
    | dict.fromkeys("\u2212\u2013", "-")
)
WORDS = [
    (re.compile(r"(?<![a-z])(north|south|east|west)(?![a-z])", re.IGNORECASE), lambda word: word[0][0].upper()),
    (re.compile(r"(?<=\d) ?(?:degrees?|deg\.?|d)(?![a-df-mo-rt-vx-z])", re.IGNORECASE), "\u00b0"),
    # An s is for seconds only after an m in the same case: 45d30m15S is in the south.
    (re.compile(rf"(?<=\d) ?(?:m ?({NUMBER}) ?s(?!ec)|M ?({NUMBER}) ?S(?!EC))"), r"""'\1\2" """),
    (re.compile(r"(?<=\d) ?(?:minutes?|min\.?|m)", re.IGNORECASE), "'"),
    (re.compile(r"(?<=\d) ?(?:seconds?|sec\.?|'')", re.IGNORECASE), '"'),
]
ANGLE = re.compile(
    rf"(?P<before>[NSEW])? ?(?P<sign>[-+])? ?(?P<degrees>{NUMBER})"
    rf"(?:(?: ?[\u00b0:-] ?| )(?P<minutes>{NUMBER})"
    rf"(?:(?: ?[':-] ?| )(?P<seconds>{NUMBER}) ?\"?| ?')?| ?\u00b0)? ?(?P<after>[NSEW])?",
    re.IGNORECASE,
)
# Two coordinates in one text take fewer characters than this, even in words.
LONGEST = 120


class Angle(NamedTuple):
    degrees: float
    # 0 for a latitude and 1 for a longitude, where a letter says which.
    axis: int | None


def _plain(text: str) -> str:
    text = " ".join(text[: LONGEST + 1].translate(MARKS).split())
    for pattern, mark in WORDS:
        text = pattern.sub(mark, text)  # type: ignore[call-overload]
    return " ".join(text.strip("()").split())


def _unpacked(digits: str, axis: int) -> list[str]:
    """DDMM or DDMMSS, with a third digit of degrees in a longitude, as in aviation and NMEA."""
    packed = re.fullmatch(rf"(\d{{{2 + axis}}})(\d\d)??(\d\d(?:[.,]\d+)?)", digits)
    return [part for part in packed.groups() if part] if packed else [digits]


def _angle(text: str) -> Angle | None:
    found = ANGLE.fullmatch(text.strip())
    if not found or (found["before"] and found["after"]):
        return None
    letter = (found["before"] or found["after"] or "").upper()
    axis = "NSEW".index(letter) // 2 if letter else None
    texts = [part for part in found.group("degrees", "minutes", "seconds") if part]
    if len(texts) == 1 and axis is not None:
        texts = _unpacked(texts[0], axis)
    parts = [float(part.replace(",", ".")) for part in texts]
    # Rounding leaves 60 in the last place often enough.
    overflows = any(part >= 60 for part in parts[1:-1]) or (len(parts) > 1 and parts[-1] > 60)
    contradicts = (found["sign"], letter) in (("-", "N"), ("-", "E"), ("+", "S"), ("+", "W"))
    if overflows or contradicts or any(part % 1 for part in parts[:-1]):
        return None
    size = sum(part / 60**place for place, part in enumerate(parts))
    return Angle(-size if found["sign"] == "-" or letter in ("S", "W") else size, axis)


def _position(first: Angle | None, second: Angle | None) -> tuple[float, float] | None:
    if not first or not second or (first.axis == second.axis and first.axis is not None):
        return None
    latitude, longitude = (second, first) if first.axis == 1 or second.axis == 0 else (first, second)
    on_earth = abs(latitude.degrees) <= 90 and abs(longitude.degrees) <= (360 if longitude.degrees > 0 else 180)
    return (
        ((longitude.degrees + 180) % 360 - 180 if longitude.degrees > 180 else longitude.degrees, latitude.degrees)
        if on_earth
        else None
    )


def read_position(latitude: str, longitude: str) -> tuple[float, float] | None:
    """Longitude and latitude in degrees. Hemisphere letters outrank the order that the two are given in."""
    if max(len(latitude), len(longitude)) > LONGEST:
        return None
    return _position(_angle(_plain(latitude)), _angle(_plain(longitude)))


def read_pair(text: str) -> tuple[float, float] | None:
    """The same from one text, latitude first, if there is just one way to part it in two."""
    if len(text) > LONGEST:
        return None
    text = _plain(text)
    for gap in (r"[;/]|, ", r",", r" |(?<=[NSEW])|(?=[NSEW])"):
        halves = [(_angle(text[: cut.start()]), _angle(text[cut.end() :])) for cut in re.finditer(gap, text)]
        # Either both have a letter or neither, or a letter between the two could belong to each.
        alike = [(one, other) for one, other in halves if one and other and (one.axis is None) == (other.axis is None)]
        if readings := {found for pair in alike if (found := _position(*pair))}:
            return readings.pop() if len(readings) == 1 else None
    return None
