"""Where the fixtures lie, and where each twin of `catalog verify --twins` puts them."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from statistics import mode
from typing import Any

import numpy as np
from osgeo import gdal, osr

from .crs import reference

DEGREES = "EPSG:4326"
RASTERS = {".tif", ".tiff", ".asc", ".img", ".jp2"}
VECTORS = {".geojson", ".gpkg", ".shp", ".fgb", ".gml"}
CLOUDS = {".las", ".laz"}
# About 13 m, so that the antimeridian follows no edge of the fixtures.
OFF_CENTRE = 0.00017

Frame = dict[str, Any]


def definition_of(crs: Any) -> str | None:
    if crs is None or crs.IsLocal():
        return None
    code = crs.GetAuthorityCode(None)
    return f"{crs.GetAuthorityName(None)}:{code}" if code else str(crs.ExportToWkt())


@lru_cache(maxsize=64)
def _transformation(source: str, target: str) -> Any:
    return osr.CoordinateTransformation(reference(source), reference(target))


def transform(points: Any, source: str, target: str, shift: float = 0) -> Any:
    """Rows of x and y in another CRS, `shift` degrees further east. Longitudes may then pass 180."""
    points = np.asarray(points, float).reshape(-1, 2)
    if shift:
        return transform(transform(points, source, DEGREES) + np.array([shift, 0]), DEGREES, target)
    if source == target or not points.size:
        return points
    return np.array(_transformation(source, target).TransformPoints(points.tolist()))[:, :2]


def wrapped(longitudes: Any) -> Any:
    return (longitudes + 180) % 360 - 180


def placed(geotransform: Any, cells: Any) -> Any:
    """The coordinates of rows of (column, row)."""
    matrix = np.reshape(geotransform, (2, 3))
    return matrix[:, 0] + np.asarray(cells) @ matrix[:, 1:].T


def _centre(path: Path) -> tuple[str, float, float] | None:
    data = gdal.OpenEx(str(path))
    holder = data if data.RasterCount else data.GetLayer()
    crs = holder.GetSpatialRef()
    if crs is None or not crs.IsProjected():
        return None
    if data.RasterCount:
        x, y = placed(data.GetGeoTransform(), (data.RasterXSize / 2, data.RasterYSize / 2))
    else:
        x, y = np.reshape(holder.GetExtent(), (2, 2)).mean(1)
    return str(definition_of(crs)), float(x), float(y)


def _in_feet(home: str) -> str:
    """The same projection from another false origin, or a GeoPackage would label it as the UTM zone in metres."""
    crs = reference(home).Clone()
    crs.SetProjCS("The site in feet")
    crs.SetNormProjParm("false_easting", crs.GetNormProjParm("false_easting") + 100_000)
    crs.SetLinearUnitsAndUpdateParameters("US survey foot", 1200 / 3937)
    return str(crs.ExportToWkt())


def twin_frames(folder: str) -> dict[str, Frame] | None:
    """The site is the middle of the folder's commonest projected CRS. A frame maps it to a twin's, axis by axis."""
    paths = sorted(path for path in Path(folder).iterdir() if path.suffix.lower() in RASTERS | VECTORS)
    centres = [centre for centre in map(_centre, paths) if centre]
    if not centres:
        return None
    home = mode(crs for crs, _, _ in centres)
    site = np.median([(x, y) for crs, x, y in centres if crs == home], axis=0)

    def frame(crs: str, shift: float = 0) -> Frame:
        origin, east, north = transform(site + np.array([[0, 0], [100, 0], [0, 100]]), home, crs, shift)
        scale = [(east - origin)[0] / 100, (north - origin)[1] / 100]
        return {"home": home, "site": list(site), "crs": crs, "shift": shift, "origin": list(origin), "scale": scale}

    return {
        "home": {**frame(home), "scale": [1, 1]},
        "degrees": frame(DEGREES),
        "feet": frame(_in_feet(home)),
        "mercator": frame("EPSG:3857"),
        "across_180": frame(DEGREES, 180 + OFF_CENTRE - transform(site, home, DEGREES)[0, 0]),
        "oblong": frame("EPSG:4087"),
    }


METHODS: list[Any] = [twin_frames]
