"""Points from a table whose coordinates are typed as degrees, minutes and seconds."""

from __future__ import annotations

import math
from typing import Any

from osgeo import ogr

from ..angles import read_pair, read_position
from ..crs import reference
from .new_rows import REAL, Rows, read_rows, write_rows
from .remarks import Refusal, plural, warn

FORMS = """Forms such as 48°51'29.6"N, N 48 51.493 and -48.8582 are read; minutes and seconds must be under 60."""


def _texts(table: Rows, columns: list[str]) -> list[str]:
    """Degrees, minutes, seconds and the letter may each have a column. A gap among them leaves the row unread."""

    def text(cell: Any) -> str:
        return "?" if cell is None else f"{cell:.12f}".rstrip("0").rstrip(".") if isinstance(cell, float) else str(cell)

    rows = zip(*map(table.values, columns))
    return [" ".join(map(text, cells)) if any(cell is not None for cell in cells) else "" for cells in rows]


def _point(x: float, y: float) -> Any:
    point = ogr.Geometry(ogr.wkbPoint)
    point.AddPoint_2D(x, y)
    return point


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    crs = reference(parameters["TARGET_CRS"])
    if not crs.IsGeographic() or not math.isclose(crs.GetAngularUnits(), math.radians(1)):
        fix = "Name the one that they were recorded in, such as EPSG:4326, and then use native:reprojectlayer."
        raise Refusal(f"TARGET_CRS must be a CRS in degrees. {fix}", "INVALID_ARGUMENT")
    table = read_rows(parameters["INPUT"])
    typed = _texts(table, parameters["LATITUDE"])
    if parameters["LONGITUDE"] and parameters["LONGITUDE"] != parameters["LATITUDE"]:
        longitudes = _texts(table, parameters["LONGITUDE"])
        found = list(map(read_position, typed, longitudes))
        typed = [f"{one}, {other}".strip(", ") for one, other in zip(typed, longitudes)]
    else:
        found = list(map(read_pair, typed))
    unread = [row for row, position in enumerate(found) if not position]
    some = "; ".join(f"row {row + 1}: {typed[row][:60] or 'blank'}" for row in unread[:3])
    if len(unread) == len(found):
        raise Refusal(f"No row holds a latitude and a longitude ({some}). {FORMS} Check LATITUDE and LONGITUDE.")
    if unread:
        which = f"{len(unread):,} of {plural(len(found), 'row')}"
        warn(
            "COORDINATES_UNREAD", f"{which} could not be read as a place on Earth, and have no point ({some}). {FORMS}"
        )
    rows = ((row, position and _point(*position), position or ()) for row, position in zip(table.features, found))
    write_rows(parameters["OUTPUT"], {"lon_dd": REAL, "lat_dd": REAL}, rows, ogr.wkbPoint, crs, table)
    placed = len(found) - len(unread)
    summary = f"{placed:,} of {plural(len(found), 'row')} were placed; one with no letter and no sign is north or east."
    return {"placed": placed, "unread": len(unread), "summary": summary}
