"""Whether places lie where an operation needs them: near a network, or on a raster's cells."""

from __future__ import annotations

from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsSpatialIndex

from .compare import ground_ruler, load, shapes_of
from .crs import transformer

Source = dict[str, Any]


def network_gaps(lines: Source, points: Source | list[float]) -> dict[str, Any]:
    """Metres from each point to the nearest line, and across the network's bounds."""
    network = load(lines)
    ruler, box = ground_ruler(network), network.extent()
    features = network.getFeatures(QgsFeatureRequest().setNoAttributes())
    index = QgsSpatialIndex(features, None, QgsSpatialIndex.Flag.FlagStoreFeatureGeometries)
    places = [QgsGeometry.fromPointXY(QgsPointXY(*points))] if isinstance(points, list) else shapes_of(load(points))
    gaps = [
        ruler.measureLength(place.shortestLine(index.geometry(nearest)))
        for place in places
        for nearest in index.nearestNeighbor(place, 1)[:1]
    ]
    corners = QgsPointXY(box.xMinimum(), box.yMinimum()), QgsPointXY(box.xMaximum(), box.yMaximum())
    return {"gaps": gaps, "across": ruler.measureLine(*corners)}


def vertices_off_grid(layer: Source, raster: str, band: int, between: list[str] | None = None) -> dict[str, int]:
    """How many vertices lie outside the raster, and how many on an empty cell. `between` is the two CRSs."""
    points = [(point.x(), point.y()) for shape in shapes_of(load(layer)) for point in shape.vertices()]
    if between and points:
        points = [point[:2] for point in transformer(*between).TransformPoints(points)]
    xs, ys = np.array(points).reshape(-1, 2).T
    dataset = gdal.Open(raster)
    cells, inverse = dataset.GetRasterBand(band), gdal.InvGeoTransform(dataset.GetGeoTransform())
    columns, rows = (np.floor(inverse[i] + inverse[i + 1] * xs + inverse[i + 2] * ys).astype(int) for i in (0, 3))
    inside = (columns >= 0) & (columns < dataset.RasterXSize) & (rows >= 0) & (rows < dataset.RasterYSize)
    order = np.argsort(rows[inside])
    held, starts = np.unique(rows[inside][order], return_index=True)
    empty = 0
    for row, wanted in zip(held, np.split(columns[inside][order], starts[1:])):
        window = (0, int(row), dataset.RasterXSize, 1)
        values, mask = (one.ReadAsArray(*window)[0, wanted] for one in (cells, cells.GetMaskBand()))
        empty += int(np.count_nonzero((mask == 0) | np.isnan(values)))
    return {"vertices": len(points), "outside": int(np.count_nonzero(~inside)), "empty": empty}


METHODS: list[Any] = [network_gaps, vertices_off_grid]
