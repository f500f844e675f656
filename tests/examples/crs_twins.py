"""Copies the fixtures into another CRS, and sums results up in UTM, with GDAL alone."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()
ORIGIN = (499_000, 4_999_000)


def crs(code):
    found = osr.SpatialReference()
    found.SetFromUserInput(code)
    found.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return found


def bounds(data, source, target):
    x, width, _, y, _, height = data.GetGeoTransform()
    box = (x, y + height * data.RasterYSize, x + width * data.RasterXSize, y)
    return osr.CoordinateTransformation(crs(source), crs(target)).TransformBounds(*box, 2)


def copy(source, target, utm, code):
    """Rasters keep their rows and columns, so that on so small a site each cell keeps its value."""
    shutil.copytree(source, target)
    for path in Path(source).rglob("*"):
        if path.suffix not in (".tif", ".geojson", ".gpkg"):
            continue
        data, output = gdal.OpenEx(str(path)), Path(target, path.relative_to(source))
        if (data if data.RasterCount else data.GetLayer()).GetSpatialRef().GetAuthorityCode(None) != "32633":
            continue
        output.unlink()
        if data.RasterCount:
            grid = {"width": data.RasterXSize, "height": data.RasterYSize, "outputBounds": bounds(data, utm, code)}
            with gdal.Warp(str(output), data, srcSRS=utm, dstSRS=code, **grid) as warped:
                warped.GetRasterBand(1).SetUnitType("m")
        else:
            gdal.VectorTranslate(str(output), data, srcSRS=utm, dstSRS=code)


def raster_figures(data, utm):
    cells = np.ma.masked_invalid(data.GetRasterBand(1).ReadAsMaskedArray().astype(float))
    west, south, east, north = bounds(data, data.GetProjection(), utm)
    cell = (east - west) * (north - south) / cells.size
    return {"mean": cells.mean(), "spread": cells.std(), "area": cells.count() * cell, "cell": cell**0.5}


def vector_figures(layer, utm, pairs):
    figures, points = {"rows": 0}, []
    for row in layer:
        found = {f"column {name}": abs(value) for name, value in row.items().items() if isinstance(value, (int, float))}
        for x, y in (pair for pair in pairs if f"column {pair[0]}" in found):
            place = osr.CoordinateTransformation(layer.GetSpatialRef(), utm).TransformPoint(row[x], row[y])
            found.update({f"column {x}": place[0] - ORIGIN[0], f"column {y}": place[1] - ORIGIN[1]})
        shape = row.GetGeometryRef()
        if shape and not shape.IsEmpty() and shape.GetSpatialReference():
            shape.TransformTo(utm)
            points.append(np.reshape(shape.GetEnvelope(), (2, 2)).T - ORIGIN)
            if dimension := shape.GetDimension():
                found["size"] = shape.GetArea() if dimension == 2 else shape.Length()
        for name, value in {**found, "rows": 1}.items():
            figures[name] = figures.get(name, 0) + value
    return {**figures, **(dict(zip(("west", "south", "east", "north"), np.mean(points, 0).flat)) if points else {})}


def figures(path, utm, pairs):
    """Nothing for a plain file, or for shapes that lie nowhere on Earth."""
    try:
        # Left to choose, GDAL takes a table of numbers for an XYZ grid.
        data = (
            gdal.OpenEx(f"CSV:{path}", open_options=["AUTODETECT_TYPE=YES"])
            if path.endswith(".csv")
            else gdal.OpenEx(path)
        )
        found = raster_figures(data, utm) if data.RasterCount else vector_figures(data.GetLayer(), crs(utm), pairs)
    except RuntimeError:
        return {}
    return {name: float(value) for name, value in found.items() if np.isfinite(value)}


if sys.argv[1] == "copy":
    copy(*sys.argv[2:])
else:
    print(json.dumps([figures(*result) for result in json.loads(Path(sys.argv[2]).read_text())]))
