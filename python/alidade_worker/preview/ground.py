"""How long a map unit is on the ground."""

from __future__ import annotations

from ..crs import placement


def ground_scale(points: list[list[float]], crs: str) -> list[float | None]:
    """Ground metres in one x unit at each point; None where the point is off the Earth."""
    found = (placement([x, y, x, y], crs) for x, y in points)
    return [place["ground"][0][0] if place else None for place in found]
