"""Shows one variable of a netCDF file as a raster, with what the CF conventions say of it."""

from __future__ import annotations

import math
import re
from datetime import datetime, timedelta
from typing import Any

from osgeo import gdal

from .crs import reference

SINCE = re.compile(
    r"\s*(sec|min|h|d|month|year)\w*\s+since\s+(\d+)-(\d+)(?:-(\d+))?(?:[ T]+(\d+)(?::(\d+)(?::([\d.]+))?)?)?"
    r"\s*(?:([+-])(\d\d?):?(\d\d)?)?",
    re.IGNORECASE,
)
DAY = 86_400
SECONDS = {"sec": 1, "min": 60, "h": 3600, "d": DAY}
COMMON_YEAR = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
LEAP_YEAR = [31, 29, *COMMON_YEAR[2:]]
# Climate models' calendars, in which every year is alike.
MONTH_LENGTHS = {
    "360_day": [30] * 12,
    "noleap": COMMON_YEAR,
    "365_day": COMMON_YEAR,
    "all_leap": LEAP_YEAR,
    "366_day": LEAP_YEAR,
}


def _days_later(year: int, month: int, day: int, days: int, calendar: str) -> tuple[int, int, int]:
    lengths = MONTH_LENGTHS.get(calendar)
    if lengths:
        years, left = divmod(sum(lengths[: month - 1]) + day - 1 + days, sum(lengths))
        months = next(count for count in range(12) if left < sum(lengths[: count + 1]))
        return year + years, months + 1, left - sum(lengths[:months]) + 1
    if calendar == "julian" or (calendar != "proleptic_gregorian" and (year, month, day) < (1582, 10, 15)):
        # The start is a Julian date, as in reanalyses that count hours from the year 1.
        centuries = (year - (month <= 2)) // 100
        days += centuries - centuries // 4 - 2
    later = datetime(year, month, day) + timedelta(days=days)
    return later.year, later.month, later.day


def iso_time(value: float, units: str, calendar: str) -> str | None:
    """A value on a time axis as YYYY-MM-DDTHH:MM:SS in UTC; None if the units are not a time."""
    since = SINCE.match(units)
    if not since:
        return None
    unit, sign = since[1].lower(), -1 if since[8] == "-" else 1
    year, month, day = (int(part or 1) for part in since.group(2, 3, 4))
    hour, minute, second, zone_hours, zone_minutes = (float(part or 0) for part in since.group(5, 6, 7, 9, 10))
    seconds = (hour - sign * zone_hours) * 3600 + (minute - sign * zone_minutes) * 60 + second
    if unit in SECONDS:
        seconds += value * SECONDS[unit]
    else:
        months, part = divmod(value * (12 if unit == "year" else 1), 1)
        year, month = divmod(year * 12 + month - 1 + int(months), 12)
        month, day, seconds = month + 1, 1, seconds + (day - 1 + int(part * 30)) * DAY
    days, clock = divmod(round(seconds), DAY)
    try:
        year, month, day = _days_later(year, month, day, days, calendar)
    except (OverflowError, ValueError):
        return None
    return f"{year:04}-{month:02}-{day:02}T{clock // 3600:02}:{clock // 60 % 60:02}:{clock % 60:02}"


def time_axis(dataset: Any) -> tuple[str, str, list[str]]:
    """The axis of time, its calendar and each band's date. A GeoTIFF that GDAL made from netCDF has them too."""
    described = dataset.GetMetadata()
    for axis in filter(None, described.get("NETCDF_DIM_EXTRA", "").strip("{}").split(",")):
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        units, calendar = described.get(f"{axis}#units", ""), described.get(f"{axis}#calendar", "standard").lower()
        values = [band.GetMetadataItem(f"NETCDF_DIM_{axis}") for band in bands]
        times = [time for value in values if value and (time := iso_time(float(value), units, calendar))]
        if len(times) == len(bands):
            at_midnight = all(time.endswith("T00:00:00") for time in times)
            return axis, calendar, [time[:10] for time in times] if at_midnight else times
    return "", "standard", []


def bands_per_chunk(source: str, variable: str) -> int:
    """How many of a variable's bands are compressed together. `source` is a file, or GDAL's name for a variable."""
    path, name = source[len('NETCDF:"') :].rsplit('":', 1) if source.startswith('NETCDF:"') else (source, variable)
    dataset = gdal.OpenEx(path, gdal.OF_MULTIDIM_RASTER, allowed_drivers=["netCDF"])
    sizes = dataset.GetRootGroup().OpenMDArrayFromFullname("/" + name.lstrip("/")).GetBlockSize()
    return max(1, math.prod(sizes[:-2]))


def _on_longitude_and_latitude(path: str, variable: str) -> bool:
    dataset = gdal.OpenEx(path, gdal.OF_MULTIDIM_RASTER, allowed_drivers=["netCDF"])
    axes = dataset.GetRootGroup().OpenMDArrayFromFullname("/" + variable.lstrip("/")).GetDimensions()

    def is_axis(axis: Any, name: str, direction: str) -> bool:
        values = axis.GetIndexingVariable()
        unit = values.GetUnit().lower() if values else ""
        by_name = unit in ("", "degree", "degrees") and axis.GetName().lower() in (name[:3], name)
        return bool(values) and (by_name or bool(re.fullmatch(rf"degrees?_?({direction}|{direction[0]})", unit)))

    return is_axis(axes[-1], "longitude", "east") and is_axis(axes[-2], "latitude", "north")


def view_variable(path: str, source: str, output: str) -> None:
    """Writes a virtual raster of `source`, which is the file at `path` or a variable of it."""
    dataset = gdal.OpenEx(source, gdal.OF_RASTER, allowed_drivers=["netCDF"])
    variable = dataset.GetRasterBand(1).GetMetadataItem("NETCDF_VARNAME")
    view = gdal.Translate(output, dataset, format="VRT")
    full_name = variable if source == path else source.rsplit(":", 1)[-1]
    if not view.GetSpatialRef() and _on_longitude_and_latitude(path, full_name):
        view.SetSpatialRef(reference("EPSG:4326"))
    for number, time in enumerate(time_axis(dataset)[2], 1):
        view.GetRasterBand(number).SetDescription(time)
        view.GetRasterBand(number).SetMetadataItem("DATE", time)
    view.FlushCache()
    # The view reads from the variable, so it must go first.
    del view


METHODS: list[Any] = [view_variable]
