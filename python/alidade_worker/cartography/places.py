"""Takes shapes, outlines and directions to a map's CRS."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import QgsApplication

from ..crs import reference, transform_point, transformer
from ..gdal_calls import configured
from ..vectors import opened

LONLAT = "EPSG:4326"
#: Degrees by which a line keeps to its own side of the meridian where the globe is cut.
INSIDE = 1e-6
#: A GeoPackage records when it was written, and a project that holds one would then differ each time.
UNDATED = {"OGR_CURRENT_DATE": "2000-01-01T00:00:00.000Z"}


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


def copy_cells(path: str, output: str) -> None:
    """QGIS draws nothing of a raster east of 180°, so such a one gets its longitudes counted from there."""
    view = gdal.Translate("", path, format="VRT")
    west, across, *rest = view.GetGeoTransform()
    crs = view.GetSpatialRef()
    if crs and crs.IsGeographic() and west + across * view.RasterXSize > 181:
        view.SetSpatialRef(reference(f"{crs.ExportToProj4()} +pm=180"))
        view.SetGeoTransform([west - 180, across, *rest])
    gdal.Translate(output, view, creationOptions=["COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER"])


def write_land(tolerance: float, output: str) -> bool:
    world = os.path.join(QgsApplication.pkgDataPath(), "resources", "data", "world_map.gpkg")
    if not os.path.exists(world):
        return False
    options = ["-f", "GPKG", "-select", "NAME", "-nlt", "PROMOTE_TO_MULTI", "-simplify", str(tolerance)]
    copy_shapes({"path": world, "layer": "countries"}, output, options)
    return True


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


def _path(points: Any, kind: int) -> Any:
    path = ogr.Geometry(kind)
    for x, y in points[np.isfinite(points).all(axis=1)].tolist():
        path.AddPoint_2D(x, y)
    return path


def _write_shapes(shapes: list[Any], crs: str, output: str) -> None:
    with configured(**UNDATED):
        dataset = ogr.GetDriverByName("GPKG").CreateDataSource(output)
        layer = dataset.CreateLayer("shapes", reference(crs), shapes[0].GetGeometryType())
        layer.StartTransaction()
        for shape in shapes:
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(shape)
            layer.CreateFeature(feature)
        layer.CommitTransaction()
        del layer, dataset


def write_graticule(box: Sequence[float], step: float, crs: str, output: str) -> list[float] | None:
    """Returns the lines' bounds."""
    west, south, east, north = box[0] + INSIDE, box[1], box[2] - INSIDE, box[3]

    def every(low: float, high: float) -> list[float]:
        return [at * step for at in range(math.ceil(low / step), math.floor(high / step) + 1)]

    lines = [_moved(lon, np.linspace(south, north, 91), LONLAT, crs) for lon in (west, *every(west, east), east)]
    lines += [_moved(np.linspace(west, east, 721), lat, LONLAT, crs) for lat in every(south, north)]
    _write_shapes([_path(points, ogr.wkbLineString) for points in lines], crs, output)
    return _bounds(np.concatenate(lines))


def write_surround(seam: float, crs: str, output: str) -> None:
    """A polygon of the paper around a world projection."""
    up = np.linspace(-90, 90, 181)
    globe = np.concatenate([_moved(seam + INSIDE, up, LONLAT, crs), _moved(seam - INSIDE, up[::-1], LONLAT, crs)])
    paper = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * np.abs(globe).max() * 3
    surround = ogr.Geometry(ogr.wkbPolygon)
    for ring in (paper, globe):
        surround.AddGeometry(_path(ring, ogr.wkbLinearRing))
    surround.CloseRings()
    _write_shapes([surround], crs, output)
