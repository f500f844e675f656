"""A row for each place and band: the cell at a point, or a statistic of the cells in a zone."""

from __future__ import annotations

import re
from contextlib import closing
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.utils import spatialite_connect

from ..gdal_calls import close
from ..grids.areas import cell_areas
from ..vectors import opened, quote
from .cells_under import cells_under, within
from .layers import KEY, source
from .remarks import plural, warn
from .series import Series, Steps

# A cell that a zone's edge only grazes, by rounding, is not one of its cells.
GRAZED = 1e-3


def _measure(series: Series, steps: Steps, shapes: list[Any], statistic: str, by_area: bool) -> tuple[Any, Any]:
    """Bands by places: the statistic, and how many cells it rests on."""
    under = list(cells_under(series.grid, shapes))
    under = [
        (cells[keep], shares[keep]) for cells, shares in under for keep in [shares > GRAZED * shares.max(initial=0)]
    ]
    owners = np.repeat(np.arange(len(shapes)), [len(cells) for cells, _ in under])
    cells, shares = (np.concatenate([np.empty(0, int), *(pair[side] for pair in under)]) for side in (0, 1))
    order = np.argsort(cells, kind="stable")
    cells, shares, owners = cells[order], shares[order], owners[order]
    extreme = {"min": np.fmin, "max": np.fmax}.get(statistic)
    found = np.full((len(steps), len(shapes)), np.nan if extreme else 0.0)
    counts, weights = np.zeros((2, *found.shape))
    for window in series.windows():
        taken, at = within(window, series.grid, cells)
        if not taken.size:
            continue
        weight = shares[taken] * (cell_areas(series.grid, window).ravel()[at] if by_area else 1)
        places, owner = np.unique(owners[taken], return_inverse=True)
        for row, band in enumerate(band for some, _ in series.batches(window, steps) for band in some[:, at]):
            present = np.isfinite(band)
            counts[row, places] += np.bincount(owner, shares[taken] * present)
            weights[row, places] += np.bincount(owner, weight * present)
            if extreme:
                extreme.at(found[row], owners[taken], band)
            else:
                found[row, places] += np.bincount(owner, np.where(present, band * weight, 0))
    return np.where(counts > 0, found / weights if statistic == "mean" else found, np.nan), counts


def _band_columns(steps: Steps) -> dict[str, tuple[int, list[Any]]]:
    """What tells the bands apart, each with its type."""
    columns = {"band": (ogr.OFTInteger, [step["number"] for step in steps])}
    if "date" in steps[0]:
        # Only whole days of a real calendar can be stored as dates.
        real = all(len(step["date"]) == 10 and step["date"][5:] != "02-30" for step in steps)
        real = real and steps[0]["calendar"] not in ("360_day", "366_day", "all_leap")
        columns["date"] = (ogr.OFTDate if real else ogr.OFTString, [step["date"] for step in steps])
    elif any(step["name"] for step in steps):
        columns["band_name"] = (ogr.OFTString, [step["name"] for step in steps])
    for axis in steps[0]["levels"]:
        levels = [step["levels"][axis] for step in steps]
        numeric = all(re.fullmatch(r"-?[\d.]+(e[-+]?\d+)?", level) for level in levels)
        name = f"{axis}_level" if axis.lower() in (*columns, "place", "value", "cells") else axis
        columns[name] = (ogr.OFTReal, [float(level) for level in levels]) if numeric else (ogr.OFTString, levels)
    return columns


def _start_table(output: str, layer: Any, fields: list[str] | None, added: dict[str, int]) -> list[str]:
    """Saves an empty result, and the places' own columns beside it. Returns their names, which do not clash."""
    wanted = fields and [name.lower() for name in fields]
    own = [field for field in layer.schema if not wanted or field.GetName().lower() in wanted]
    taken, copies = {name.lower() for name in ("place", *added)}, []
    for field in own:
        name = field.GetName()
        while name.lower() in taken:
            name = f"place_{name}"
        taken.add(name.lower())
        copies.append(ogr.FieldDefn(name, field.GetType()))
        copies[-1].SetSubType(field.GetSubType())
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
    result, places = (dataset.CreateLayer(name, None, ogr.wkbNone, [f"FID={KEY}"]) for name in ("result", "places"))
    result.CreateFields([ogr.FieldDefn("place", ogr.OFTInteger64), *copies])
    result.CreateFields([ogr.FieldDefn(name, kind) for name, kind in added.items()])
    places.CreateFields(copies)
    kept = {field.GetName(): at for at, field in enumerate(own)}
    positions = [kept.get(field.GetName(), -1) for field in layer.schema]
    places.StartTransaction()
    for feature in layer:
        row = ogr.Feature(places.GetLayerDefn())
        row.SetFromWithMap(feature, 1, positions)
        places.CreateFeature(row)
    places.CommitTransaction()
    close(dataset)
    return [field.GetName() for field in copies]


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    series, statistic, output = Series(parameters), parameters["STATISTIC"], parameters["OUTPUT"]
    steps = series.periods[0]["steps"]
    labels = _band_columns(steps)
    with opened(source(parameters["PLACES"])) as (_, layer):
        shapes = [feature.GetGeometryRef() and feature.GetGeometryRef().Clone() for feature in layer]
        zoned = any(shape and shape.GetDimension() > 0 for shape in shapes)
        measured = ["value", "cells"] if zoned else ["value"]
        added = {**{name: kind for name, (kind, _) in labels.items()}, **dict.fromkeys(measured, ogr.OFTReal)}
        own = _start_table(output, layer, parameters["FIELDS"], added)
    values, counts = _measure(series, steps, shapes, statistic, parameters["weighted"] and statistic == "mean")

    bands = list(zip(*(column for _, column in labels.values())))
    rows = (
        (*band, *figures[: len(measured)], place + 1)
        for place in range(len(shapes))
        for band, *figures in zip(bands, values[:, place].tolist(), counts[:, place].tolist())
    )
    names, picked = ["place", *own, *added], [KEY, *map(quote, own), *"?" * len(added)]
    insert = f"INSERT INTO result ({', '.join(map(quote, names))}) SELECT {', '.join(picked)} FROM places"
    with closing(spatialite_connect(output)) as database, database:
        database.executemany(f"{insert} WHERE {KEY} = ?", rows)
    with opened({"path": output}, update=True) as (dataset, _):
        dataset.DeleteLayer("places")
        close(dataset)

    bare = int((counts.sum(0) == 0).sum())
    if bare:
        warn("OFF_GRID", f"{bare:,} of {plural(len(shapes), 'place')} lie off the raster or on nodata in every band.")
    what = (
        f"The {statistic} in {plural(len(shapes), 'zone')}" if zoned else f"The cell at {plural(len(shapes), 'point')}"
    )
    return series.values(f"{what}, for each of {series.described}.")
