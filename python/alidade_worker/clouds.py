"""Reads LAS headers, and runs the PDAL pipelines that the server builds."""

from __future__ import annotations

import json
import math
import os
import struct
import subprocess
import tempfile
from typing import Any

import numpy
from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsExpression,
    QgsExpressionNodeBinaryOperator,
    QgsExpressionNodeColumnRef,
    QgsExpressionNodeInOperator,
    QgsExpressionNodeLiteral,
    QgsExpressionNodeUnaryOperator,
)

from .crs import crs_of, describe_crs, placement, reference

SCALES_AT = 131
POINT_BYTES = {0: 20, 1: 28, 2: 26, 3: 34, 6: 30, 7: 36, 8: 38}
OPERATORS = {"AND": "&&", "OR": "||", "=": "==", "<>": "!="}
OPERATORS.update({same: same for same in ("<", "<=", ">", ">=", "+", "-", "*", "/")})


def _pdal(*arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(["pdal", *arguments], input=text, capture_output=True, encoding="utf-8", errors="replace")


def run_pipeline(stages: list[dict[str, Any]]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        report = os.path.join(folder, "metadata.json")
        done = _pdal("pipeline", "--stdin", f"--metadata={report}", text=json.dumps(stages))
        if done.returncode:
            return {"failure": done.stderr.strip() or "PDAL stopped.", "outline": None, "bounds": None}
        with open(report, encoding="utf-8", errors="replace") as file:
            said = json.load(file)["stages"]
    seen = {one["name"]: one for one in said.get("filters.stats", {}).get("statistic", []) if one["count"]}
    return {
        "failure": None,
        "outline": said.get("filters.hexbin", {}).get("boundary"),
        "bounds": [seen[axis][end] for end in ("minimum", "maximum") for axis in "XY"] if seen else None,
    }


def _past_180(path: str, box: list[float]) -> list[float]:
    """A header cannot tell a cloud that lies across 180° from one that rings the globe."""
    stages: list[dict[str, Any]] = [
        {"type": "readers.las", "filename": path},
        {"type": "filters.assign", "value": ["X = X + 360 WHERE X < 0", "X = X - 180"]},
        {"type": "filters.stats", "dimensions": "X,Y"},
    ]
    seen = run_pipeline(stages)["bounds"]
    return [seen[0] + 180, box[1], seen[2] + 180, box[3]] if seen and seen[2] - seen[0] < 180 else box


def inspect_las(path: str) -> dict[str, Any]:
    done = _pdal("info", "--metadata", "--schema", "--driver=readers.las", "--readers.las.use_eb_vlr=true", path)
    if done.returncode:
        raise ValueError(done.stderr.strip())
    info = json.loads(done.stdout)
    header = info["metadata"]
    # PDAL prints bounds to ten digits, which is too few for degrees.
    with open(path, "rb") as file:
        file.seek(SCALES_AT)
        numbers = struct.unpack("<12d", file.read(96))
    scale, offset = numbers[:3], numbers[3:6]
    east, west, north, south, top, bottom = (
        round((edge - offset[i // 2]) / scale[i // 2]) * scale[i // 2] + offset[i // 2]
        for i, edge in enumerate(numbers[6:])
    )
    stated = reference(header["spatialreference"]) if header["spatialreference"] else None
    crs = describe_crs(header["spatialreference"]) if stated and stated.IsGeocentric() else crs_of(stated)
    box = [west, south, east, north]
    if crs and crs["geographic"] and east - west > 180:
        box = _past_180(path, box)
    return {
        "type": "pointcloud",
        "points": header["count"],
        "crs": crs,
        "extent": box,
        "stored_east": east,
        "placement": placement(box, crs["id"]) if crs and header["count"] else None,
        "horizontal": header["srs"]["horizontal"] if crs else None,
        "height_unit": stated.GetTargetLinearUnits("VERT_CS") if stated and stated.IsCompound() else None,
        "heights": [bottom, top],
        "scale": scale,
        "offset": offset,
        "minor_version": header["minor_version"],
        "format": header["dataformat_id"],
        "has_extras": header["point_length"] != POINT_BYTES.get(header["dataformat_id"]),
        "dimensions": info["schema"]["dimensions"],
    }


def _in_pdal(node: Any) -> str:
    if isinstance(node, QgsExpressionNodeColumnRef) and node.name().isidentifier():
        return str(node.name())
    if isinstance(node, QgsExpressionNodeLiteral) and isinstance(node.value(), (int, float)):
        return str(numpy.format_float_positional(float(node.value()), trim="-"))
    if isinstance(node, QgsExpressionNodeBinaryOperator) and node.text() in OPERATORS:
        return f"({_in_pdal(node.opLeft())} {OPERATORS[node.text()]} {_in_pdal(node.opRight())})"
    if isinstance(node, QgsExpressionNodeUnaryOperator):
        return f"({'!' if node.text() == 'NOT' else '0 - '}{_in_pdal(node.operand())})"
    if isinstance(node, QgsExpressionNodeInOperator):
        among = " || ".join(f"({_in_pdal(node.node())} == {_in_pdal(item)})" for item in node.list().list())
        return f"(!({among}))" if node.isNotIn() else f"({among})"
    raise ValueError(f"{node.dump()} is not possible on a point cloud")


def pdal_condition(text: str) -> dict[str, Any]:
    """A point cloud filter, read by QGIS's parser and written in PDAL's spelling."""
    expression = QgsExpression(text)
    if expression.hasParserError():
        return {"error": expression.parserErrorString().strip()}
    try:
        return {"condition": _in_pdal(expression.rootNode()), "attributes": sorted(expression.referencedColumns())}
    except ValueError as error:
        return {"error": str(error)}


def plane_on_datum(crs: str, lon: float, lat: float) -> str:
    """A projection in metres on the CRS's own datum, so that points come back from it exactly."""
    plane = osr.SpatialReference()
    plane.CopyGeogCSFrom(reference(crs))
    plane.SetStereographic(lat, lon, 1, 0, 0)
    return str(plane.ExportToWkt())


def _move(shape: Any, by: float, below: float = math.inf) -> None:
    for index in range(shape.GetGeometryCount()):
        _move(shape.GetGeometryRef(index), by, below)
    for index in range(shape.GetPointCount()):
        x, y = shape.GetPoint_2D(index)
        shape.SetPoint_2D(index, x + by if x < below else x, y)


def covered_ground(source: dict[str, str], leaps: bool, geographic: bool) -> str | None:
    """A layer's polygons as one, so that no point is kept twice. In degrees, it is there on both sides of 180°."""
    dataset = gdal.OpenEx(source["path"], gdal.OF_VECTOR)
    layer = dataset.GetLayerByName(source["layer"]) if source.get("layer") else dataset.GetLayer(0)
    polygons = ogr.Geometry(ogr.wkbMultiPolygon)
    for feature in layer:
        if feature.GetGeometryRef():
            for part in ogr.ForceToMultiPolygon(feature.GetGeometryRef().GetLinearGeometry()):
                if part.GetDimension() == 2:
                    polygons.AddGeometry(part)
    if polygons.IsEmpty():
        return None
    polygons.FlattenTo2D()
    if leaps:
        _move(polygons, 360, below=0)
    ground = polygons.UnionCascaded()
    if geographic:
        again = ground.Clone()
        _move(again, -360 if ground.GetEnvelope()[1] > 180 else 360)
        ground = ground.Union(again)
    return str(ground.ExportToWkt())


def write_outline(wkt: str | None, drawn_in: str | None, crs: str | None, output: str) -> None:
    drawing = gdal.GetDriverByName("Memory").Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = drawing.CreateLayer("boundary", reference(drawn_in) if drawn_in else None, ogr.wkbMultiPolygon)
    shape = ogr.CreateGeometryFromWkt(wkt or "MULTIPOLYGON EMPTY")
    if not shape.IsEmpty():
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.ForceToMultiPolygon(shape))
        layer.CreateFeature(feature)
    cut = ["-wrapdateline"] if crs and reference(crs).IsGeographic() else []
    gdal.VectorTranslate(output, drawing, options=["-f", "GPKG", *(["-t_srs", crs] if crs else []), *cut])


def blank_outside(path: str, windows: list[list[int]]) -> None:
    """Each window is a first column, a first row, and the column and row after its last."""
    dataset = gdal.Open(path, gdal.GA_Update)
    band = dataset.GetRasterBand(1)
    cells = band.ReadAsArray()
    kept = numpy.full_like(cells, band.GetNoDataValue())
    for left, top, right, bottom in windows:
        kept[top:bottom, left:right] = cells[top:bottom, left:right]
    band.WriteArray(kept)


METHODS: list[Any] = [
    blank_outside,
    covered_ground,
    inspect_las,
    pdal_condition,
    plane_on_datum,
    run_pipeline,
    write_outline,
]
