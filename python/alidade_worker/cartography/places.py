"""Takes shapes, outlines and directions to a map's CRS."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..crs import reference, transform_point, transformer
from ..vectors import opened

LONLAT = "EPSG:4326"
#: A GeoPackage records when it was written, and a project that holds one would then differ each time.
UNDATED = {"OGR_CURRENT_DATE": "2000-01-01T00:00:00.000Z"}


@contextmanager
def configured(**options: str) -> Iterator[None]:
    for name, value in options.items():
        gdal.SetThreadLocalConfigOption(name, value)
    try:
        yield
    finally:
        for name in options:
            gdal.SetThreadLocalConfigOption(name, None)


@contextmanager
def _failures_allowed() -> Iterator[None]:
    gdal.DontUseExceptions()
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        yield
    finally:
        gdal.PopErrorHandler()
        gdal.UseExceptions()


def copy_shapes(source: dict[str, Any], output: str, options: list[str]) -> None:
    """Shapes that have no place in the target CRS are left out."""
    with opened(source) as (dataset, layer), configured(**UNDATED), _failures_allowed():
        copy = gdal.VectorTranslate(output, dataset, options=[*options, "-skipfailures", layer.GetName()])
        if copy is None:
            raise RuntimeError(gdal.GetLastErrorMsg())
        del copy


def _moved(xs: Any, ys: Any, source: str, target: str) -> Any:
    """Points as rows of x and y, not finite where they have no place."""
    with _failures_allowed():
        points = np.column_stack([np.ravel(one) for one in np.broadcast_arrays(xs, ys)])
        return np.array(transformer(source, target).TransformPoints(points.tolist()))[:, :2]


def _bounds(points: Any) -> list[float] | None:
    placed = points[np.isfinite(points).all(axis=1)]
    return [*placed.min(axis=0), *placed.max(axis=0)] if len(placed) else None


def outline_in(box: Sequence[float], source: str, target: str) -> list[float] | None:
    """The bounds of a box's whole inside, which in a polar or world projection its edges do not give."""
    xs, ys = np.meshgrid(np.linspace(box[0], box[2], 73), np.linspace(box[1], box[3], 37))
    return _bounds(_moved(xs, ys.clip(-90, 90) if reference(source).IsGeographic() else ys, source, target))


def north_angles(box: Sequence[float], crs: str) -> list[float] | None:
    """Degrees clockwise from up to true north, at a box's centre and then its corners."""
    spots = [((box[0] + box[2]) / 2, (box[1] + box[3]) / 2), *((x, y) for x in box[::2] for y in box[1::2])]
    try:
        places = [transform_point(spot, crs, LONLAT) for spot in spots]
        ends = [[transform_point((lon, lat + step), LONLAT, crs) for step in (0, 1e-4)] for lon, lat in places]
    except RuntimeError:
        return None
    angles = [math.degrees(math.atan2(b[0] - a[0], b[1] - a[1])) for a, b in ends]
    return angles if all(map(math.isfinite, angles)) else None


def write_graticule(box: Sequence[float], step: float, crs: str, output: str) -> list[float] | None:
    """Returns the lines' bounds."""
    west, south, east, north = box[0] + 1e-6, box[1], box[2] - 1e-6, box[3]

    def every(degrees: float, low: float, high: float) -> list[float]:
        return [at * degrees for at in range(math.ceil(low / degrees), math.floor(high / degrees) + 1)]

    meridians = [west, *every(step, west, east), east]
    lines = [_moved(lon, np.linspace(south, north, 91), LONLAT, crs) for lon in meridians]
    lines += [_moved(np.linspace(west, east, 721), lat, LONLAT, crs) for lat in every(step, south, north)]
    with configured(**UNDATED):
        dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
        layer = dataset.CreateLayer("graticule", reference(crs), ogr.wkbLineString)
        layer.StartTransaction()
        for points in lines:
            feature, line = ogr.Feature(layer.GetLayerDefn()), ogr.Geometry(ogr.wkbLineString)
            for x, y in points[np.isfinite(points).all(axis=1)].tolist():
                line.AddPoint_2D(x, y)
            feature.SetGeometry(line)
            layer.CreateFeature(feature)
        layer.CommitTransaction()
        del layer, dataset
    return _bounds(np.concatenate(lines))
