"""Writes the datasets of the run benchmark. Usage: run_data.py kind count output."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator

import numpy
from osgeo import ogr, osr

WEST, SOUTH, SIDE = 490_000, 4_990_000, 20_000
DETAILED_POLYGONS = 25
chance = numpy.random.default_rng(1)


def points(count: int) -> Iterator[str]:
    for x, y in chance.random((count, 2)) * SIDE:
        yield f"POINT ({WEST + x} {SOUTH + y})"


def _square(x: float, y: float, side: float) -> str:
    return f"POLYGON (({x} {y}, {x + side} {y}, {x + side} {y + side}, {x} {y + side}, {x} {y}))"


def squares(count: int) -> Iterator[str]:
    across = math.isqrt(count - 1) + 1
    for at in range(count):
        yield _square(WEST + 50 * (at % across), SOUTH + 50 * (at // across), 50)


def parcels(count: int) -> Iterator[str]:
    for at in range(count):
        yield _square(WEST + 1020 + 9000 * at, SOUTH + 1020 + 9000 * at, 120)


def coasts(vertices: int) -> Iterator[str]:
    """Islands with ragged shores, which have this many vertices between them."""
    across = math.isqrt(DETAILED_POLYGONS)
    step = SIDE / across
    angles = numpy.linspace(0, 2 * math.pi, vertices // DETAILED_POLYGONS, endpoint=False)
    for at in range(DETAILED_POLYGONS):
        radii = step * (0.42 + 0.05 * numpy.sin(40 * angles) + 0.0002 * chance.random(len(angles)))
        xs = WEST + step * (at % across + 0.5) + radii * numpy.cos(angles)
        ys = SOUTH + step * (at // across + 0.5) + radii * numpy.sin(angles)
        ring = [f"{x} {y}" for x, y in zip(xs, ys)]
        yield f"POLYGON (({','.join([*ring, ring[0]])}))"


def write_layer(shapes: Iterator[str], kind: int, output: str) -> None:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(32633)
    dataset = ogr.GetDriverByName("GPKG" if output.endswith("gpkg") else "GeoJSON").CreateDataSource(output)
    layer = dataset.CreateLayer("data", crs, kind)
    layer.CreateField(ogr.FieldDefn("id", ogr.OFTInteger))
    layer.CreateField(ogr.FieldDefn("name", ogr.OFTString))
    layer.StartTransaction()
    for at, shape in enumerate(shapes):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature["id"], feature["name"] = at, f"site {at}"
        feature.SetGeometry(ogr.CreateGeometryFromWkt(shape))
        layer.CreateFeature(feature)
    layer.CommitTransaction()


def write_table(count: int, output: str) -> None:
    with open(output, "w") as table:
        table.write("id,name,kind,day,amount,lon,lat\n")
        for at, (a, b, c) in enumerate(chance.random((count, 3))):
            day = f"2024-{1 + at % 12:02}-{1 + at % 28:02}"
            table.write(f"{at},site {at},{'abc'[at % 3]},{day},{1000 * a:.2f},{15 + b:.6f},{45 + c:.6f}\n")


ogr.UseExceptions()
name, size, path = sys.argv[1], int(sys.argv[2]), sys.argv[3]
if name == "table":
    write_table(size, path)
else:
    make = {"points": points, "squares": squares, "parcels": parcels, "coasts": coasts}[name]
    write_layer(make(size), ogr.wkbPoint if name == "points" else ogr.wkbPolygon, path)
