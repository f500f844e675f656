"""What a file says that each of its bands is of: a date, a depth, a name."""

from __future__ import annotations

from typing import Any

from .netcdf import iso_time, time_axis

AXIS = "NETCDF_DIM_"
GRIB_AXES = {"GRIB_ELEMENT": "element", "GRIB_SHORT_NAME": "level"}


def _grib_time(items: dict[str, str]) -> str | None:
    seconds = items.get("GRIB_VALID_TIME", "").split()
    return iso_time(float(seconds[0]), "seconds since 1970-01-01", "standard") if seconds else None


def labels_of(dataset: Any) -> list[dict[str, Any]]:
    axis, calendar, dates = time_axis(dataset)
    labels = []
    for index in range(dataset.RasterCount):
        band = dataset.GetRasterBand(index + 1)
        items = band.GetMetadata()
        levels = {
            key[len(AXIS) :]: value for key, value in items.items() if key.startswith(AXIS) and key != AXIS + axis
        }
        levels.update({name: items[key] for key, name in GRIB_AXES.items() if key in items})
        date = items.get("DATE") or (dates[index] if dates else _grib_time(items)) or ""
        own_calendar = items.get("CALENDAR", calendar)
        labels.append({"name": band.GetDescription(), "date": date, "calendar": own_calendar, "levels": levels})
    return labels
