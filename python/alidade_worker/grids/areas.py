"""The ground that each cell covers, and statistics weighted by it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from ..earth.ellipsoid import LONLAT, in_space, mover
from ..rasters import STRIP_CELLS, read_window
from ..vectors import opened

# Areas change slowly, so they are worked out at this many cells each way and interpolated between.
LATTICE = 48
GAUSS = 0.5 / math.sqrt(3)
TRUE_WITHIN = 1e-3
Window = tuple[int, int, int, int]


def _spots(raster: Any, columns: Any, rows: Any) -> Callable[[float, float], Any]:
    """A function that places in space the spots so many cells across and down from these cells' centres."""
    x0, a, b, y0, c, d = raster.GetGeoTransform()
    to_lonlat = mover(raster.GetSpatialRef().ExportToWkt(["FORMAT=WKT2"]), LONLAT)
    column, row = (axis.ravel() + 0.5 for axis in np.meshgrid(columns, rows))

    def spot(across: float, down: float) -> Any:
        xs, ys = x0 + a * (column + across) + b * (row + down), y0 + c * (column + across) + d * (row + down)
        lons, lats = to_lonlat(xs, ys)
        return in_space(lons, np.clip(lats, -90, 90))

    return spot


def _areas_at(raster: Any, columns: Any, rows: Any) -> Any:
    spot = _spots(raster, columns, rows)

    def area(down: float, step: float = 0.01) -> Any:
        sides = spot(step, down) - spot(-step, down), spot(0, down + step) - spot(0, down - step)
        return np.linalg.norm(np.cross(*sides), axis=1) / (2 * step) ** 2

    with np.errstate(invalid="ignore"):
        return np.nan_to_num((area(-GAUSS) + area(GAUSS)) / 2).reshape(len(rows), len(columns))


def _over_window(window: Window, measure: Callable[[Any, Any], Any]) -> Any:
    left, top, width, height = window
    columns = np.linspace(left, left + width - 1, min(width, LATTICE))
    rows = np.linspace(top, top + height - 1, min(height, 8 * LATTICE))
    tall = np.stack([np.interp(range(top, top + height), rows, column) for column in measure(columns, rows).T], 1)
    return np.stack([np.interp(range(left, left + width), columns, row) for row in tall])


def cell_areas(raster: Any, window: Window) -> Any:
    """Square metres for each cell of a window (column, row, width, height)."""
    return _over_window(window, lambda columns, rows: _areas_at(raster, columns, rows))


def cell_steps(raster: Any, window: Window, down: int, across: int) -> Any:
    """Metres from each cell's centre to that of one of its neighbours."""

    def metres(columns: Any, rows: Any) -> Any:
        spot = _spots(raster, columns, rows)
        return np.linalg.norm(spot(across, down) - spot(0, 0), axis=1).reshape(len(rows), len(columns))

    return _over_window(window, metres)


def nominal_area(raster: Any) -> float | None:
    """A cell's square metres by its CRS, so that 10 m cells have 100; None unless that is true all over the grid."""
    _, a, b, _, c, d = raster.GetGeoTransform()
    nominal = abs(a * d - b * c) * raster.GetSpatialRef().GetLinearUnits() ** 2
    probes = _areas_at(raster, *(np.linspace(0, size - 1, 5) for size in (raster.RasterXSize, raster.RasterYSize)))
    return nominal if np.allclose(probes, nominal, rtol=TRUE_WITHIN, atol=0) else None


def windows(left: int, top: int, width: int, height: int) -> Iterator[Window]:
    rows = max(1, STRIP_CELLS // width)
    return ((left, start, width, min(rows, top + height - start)) for start in range(top, top + height, rows))


def write_cell_areas(path: str, output: str, band: int | None = None) -> None:
    """With a band, the cells that are gaps in it get no area."""
    raster = gdal.Open(path)
    size = raster.RasterXSize, raster.RasterYSize
    options = ["COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER"]
    areas = gdal.GetDriverByName("GTiff").Create(output, *size, 1, gdal.GDT_Float32, options)
    areas.SetGeoTransform(raster.GetGeoTransform())
    for window in windows(0, 0, *size):
        held = read_window(raster.GetRasterBand(band), window)[1] if band else 1
        areas.GetRasterBand(1).WriteArray(cell_areas(raster, window) * held, 0, window[1])
    areas.FlushCache()


def areas_by_code(codes: str, codes_band: int, values: str, values_band: int) -> list[list[float]]:
    """For each code of a raster: the code, its cells, their area, and the other raster's mean over them."""
    zones, cells = gdal.Open(codes), gdal.Open(values)
    totals: dict[float, Any] = {}
    for window in windows(0, 0, zones.RasterXSize, zones.RasterYSize):
        code, has_code = read_window(zones.GetRasterBand(codes_band), window)
        value, has_value = read_window(cells.GetRasterBand(values_band), window)
        both = has_code & has_value
        found, index = np.unique(code[both], return_inverse=True)
        areas = cell_areas(zones, window)[both]
        if not found.size:
            continue
        sums = np.stack([np.bincount(index, weights) for weights in (None, areas, areas * value[both])], 1)
        for key, these in zip(found.tolist(), sums):
            totals[key] = totals.get(key, 0) + these
    return [[code, count, area, total / area if area else math.nan] for code, (count, area, total) in totals.items()]


def _inside(zone: Any, raster: Any, window: Window) -> Any:
    x0, a, b, y0, c, d = raster.GetGeoTransform()
    mask = gdal.GetDriverByName("MEM").Create("", *window[2:], 1, gdal.GDT_Byte)
    mask.SetGeoTransform((x0 + a * window[0], a, b, y0 + d * window[1], c, d))
    holder = (ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")).CreateDataSource("")
    layer = holder.CreateLayer("zone")
    feature = ogr.Feature(layer.GetLayerDefn())
    feature.SetGeometry(zone)
    layer.CreateFeature(feature)
    gdal.RasterizeLayer(mask, [1], layer, burn_values=[1])
    return mask.ReadAsArray().astype(bool)


def _weighted(zone: Any, raster: Any, band: int, within: float) -> tuple[float, float, int] | None:
    """Mean, variance and count of the cells whose centres are in a zone; None where weights would change nothing."""
    x0, across, _, y0, _, down = raster.GetGeoTransform()
    west, east, south, north = zone.GetEnvelope()
    left, right = max(0, math.floor((west - x0) / across)), min(raster.RasterXSize, math.ceil((east - x0) / across))
    top, bottom = max(0, math.floor((north - y0) / down)), min(raster.RasterYSize, math.ceil((south - y0) / down))
    if right <= left or bottom <= top:
        return None
    probes = _areas_at(raster, np.linspace(left, right - 1, 3), np.linspace(top, bottom - 1, 3))
    if probes.max() <= probes.min() * (1 + within):
        return None
    sums, count, origin = np.zeros(3), 0, None
    for window in windows(left, top, right - left, bottom - top):
        cells, valid = read_window(raster.GetRasterBand(band), window)
        taken = valid & _inside(zone, raster, window)
        if taken.any():
            origin = float(cells[taken][0]) if origin is None else origin
            values, areas = cells[taken].astype("float64") - origin, cell_areas(raster, window)[taken]
            sums, count = sums + [areas.sum(), areas @ values, areas @ values**2], count + values.size
    if origin is None or count < 2:
        return None
    return origin + sums[1] / sums[0], max(0, sums[2] / sums[0] - (sums[1] / sums[0]) ** 2), count


def weight_zones(source: dict[str, Any], path: str, band: int, columns: dict[str, str], within: float) -> int:
    """Rewrites the named statistics of each zone with cells weighted by ground area. Returns how many zones."""
    raster, changed = gdal.Open(path), 0
    with opened(source, update=True) as (_, layer):
        layer.StartTransaction()
        for feature in layer:
            zone = feature.GetGeometryRef()
            found = _weighted(zone, raster, band, within) if zone and not zone.IsEmpty() else None
            if found is None:
                continue
            mean, variance, count = found
            sample = variance * count / (count - 1)
            values = {"mean": mean, "variance": variance, "stdev": variance**0.5}
            values.update(sample_variance=sample, sample_stdev=sample**0.5)
            for column, statistic in columns.items():
                feature[column] = float(values[statistic])
            layer.SetFeature(feature)
            changed += 1
        layer.CommitTransaction()
    return changed


METHODS: list[Any] = [areas_by_code, weight_zones]
