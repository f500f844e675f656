"""Reads a run's results as they lie on the ground, with none of the code that made them."""

from __future__ import annotations

import json
import re
import subprocess
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr

from .crs import reference
from .twins_frame import CLOUDS, DEGREES, definition_of, transform, wrapped

SIDECARS = re.compile(r"\.(aux\.xml|prj|shx|dbf|cpg|qix|ovr|msk|wld|\w\ww|provenance\.json)$")
REPORTS = {".txt", ".html", ".htm", ".json", ".xml", ".qmd", ".svg", ".2dm", ".vpc", ".gltf"}
METRES_IN_A_DEGREE = 111_195


@dataclass(frozen=True)
class Ground:
    """Metres east and north of the site, for one twin's coordinates."""

    longitude: float
    latitude: float
    # What a result with no CRS is taken to be in.
    crs: str

    def metres(self, points: Any, crs: str | None) -> Any:
        degrees = transform(points, crs or self.crs, DEGREES)
        east = wrapped(degrees[:, 0] - self.longitude) * np.cos(np.radians(self.latitude))
        return np.column_stack([east, degrees[:, 1] - self.latitude]) * METRES_IN_A_DEGREE

    def coordinates(self, metres: Any, crs: str | None, near: float) -> Any:
        """The reverse, with longitudes on the same side of 180 as `near`."""
        degrees = metres / METRES_IN_A_DEGREE / (np.cos(np.radians(self.latitude)), 1) + (self.longitude, self.latitude)
        points = transform(degrees, DEGREES, crs or self.crs)
        if reference(crs or self.crs).IsGeographic():
            points[:, 0] = near + wrapped(points[:, 0] - near)
        return points


@dataclass
class Table:
    columns: dict[str, list[Any]]
    # A row for each feature: see SHAPE.
    shapes: Any
    crs: str | None
    words: str


@dataclass
class Grid:
    # Bands of real values, NaN where there is none.
    cells: Any
    geotransform: Any
    crs: str | None
    ground: Ground
    words: str


@dataclass
class Report:
    words: str
    ordered: bool = False


SHAPE = ("west", "south", "east", "north", "centre x", "centre y", "size", "outline", "dimension", "Z", "M")


def _runs(shape: Any, sign: int = 0) -> list[tuple[int, Any]]:
    """Each run of vertices, with 1 for an outer ring, -1 for a hole and 0 otherwise."""
    count = shape.GetGeometryCount()
    if not count:
        return [] if shape.IsEmpty() else [(sign, [shape.GetPointZM(n) for n in range(shape.GetPointCount())])]
    rings = shape.GetGeometryName() in ("POLYGON", "TRIANGLE")
    return [run for n in range(count) for run in _runs(shape.GetGeometryRef(n), rings and (-1 if n else 1))]


def _shape(shape: Any, crs: str | None, ground: Ground) -> list[float]:
    """Figures that a cut at the antimeridian, or another first vertex, leaves as they are."""
    runs = _runs(shape.GetLinearGeometry() if shape.HasCurveGeometry() else shape) if shape else []
    if not runs:
        return [np.nan] * len(SHAPE)
    stored = np.array([point for _, run in runs for point in run])
    points, dimension = ground.metres(stored[:, :2], crs), shape.GetDimension()
    size, outline, moment = 0.0, 0.0, np.zeros(2)
    for (sign, _), run in zip(runs, np.split(points, np.cumsum([len(run) for _, run in runs])[:-1])):
        start, end = run[:-1], run[1:]
        lengths = np.hypot(*(end - start).T)
        outline += lengths.sum()
        if dimension == 2:
            weights = (start[:, 0] * end[:, 1] - end[:, 0] * start[:, 1]) / 2
            weights *= sign * np.sign(weights.sum())
        else:
            weights = lengths
        size += weights.sum()
        moment += weights @ (start + end) / (3 if dimension == 2 else 2)
    low, high = points.min(0), points.max(0)
    centre = points.mean(0) if dimension == 0 else moment / size if size > 1 else (low + high) / 2
    heights = (stored[:, 2:].min(0) + stored[:, 2:].max(0)) / 2
    return [*low, *high, *centre, size if dimension else len(points), outline, dimension, *heights]


def _table(layer: Any, ground: Ground) -> Table:
    crs, key = definition_of(layer.GetSpatialRef()), layer.GetFIDColumn()
    names = [field.GetName() for field in layer.schema]
    rows = list(layer)
    columns = {key: [row.GetFID() for row in rows]} if key else {}
    columns.update({name: [row.GetField(index) for row in rows] for index, name in enumerate(names)})
    shapes = np.reshape([_shape(row.GetGeometryRef(), crs, ground) for row in rows], (-1, len(SHAPE)))
    texts = {value for values in columns.values() for value in values if isinstance(value, str)}
    return Table(columns, shapes, crs, " ".join([layer.GetName(), *columns, *texts]))


def _grid(data: Any, ground: Ground) -> Grid:
    bands = [data.GetRasterBand(index + 1) for index in range(data.RasterCount)]
    cells = [
        np.where(
            band.GetMaskBand().ReadAsArray() > 0,
            band.ReadAsArray().astype(float) * (band.GetScale() or 1) + (band.GetOffset() or 0),
            np.nan,
        )
        for band in bands
    ]
    words = str([data.GetMetadata(), *((band.GetDescription(), band.GetMetadata()) for band in bands)])
    geotransform = data.GetGeoTransform(can_return_null=True)
    return Grid(np.array(cells), geotransform, definition_of(data.GetSpatialRef()), ground, words)


def _cloud(path: Path, ground: Ground) -> Table:
    """One row: the count of its points, and its box."""
    said = subprocess.run(["pdal", "info", "--summary", str(path)], capture_output=True, check=True).stdout
    summary = json.loads(said)["summary"]
    box, crs = summary["bounds"], summary.get("srs", {}).get("horizontal") or None
    diagonal = ogr.CreateGeometryFromWkt("LINESTRING ({minx} {miny}, {maxx} {maxy})".format(**box))
    columns = {"points": [summary["num_points"]], "lowest": [box["minz"]], "highest": [box["maxz"]]}
    return Table(columns, np.array([_shape(diagonal, crs, ground)]), crs, summary.get("dimensions", ""))


def _open(path: Path) -> Any:
    try:
        if path.suffix == ".csv":
            # Left to choose, GDAL takes a table of numbers for a grid.
            return gdal.OpenEx(f"CSV:{path}", open_options=["AUTODETECT_TYPE=YES"])
        return None if path.suffix in REPORTS else gdal.OpenEx(str(path))
    except RuntimeError:
        return None


@lru_cache(maxsize=12)
def read_result(name: str, ground: Ground) -> dict[str, Any]:
    """The datasets in a file or folder, by their names within it."""
    path = Path(name)
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file() and not SIDECARS.search(file.name))
        return {
            f" {file.relative_to(path)}{part}": found
            for file in files
            for part, found in read_result.__wrapped__(str(file), ground).items()
        }
    if path.suffix in CLOUDS:
        return {"": _cloud(path, ground)}
    data = _open(path)
    if data and data.RasterCount:
        return {"": _grid(data, ground)}
    if data and data.GetLayerCount():
        layers = [data.GetLayer(index) for index in range(data.GetLayerCount())]
        return {f" {layer.GetName()}" if len(layers) > 1 else "": _table(layer, ground) for layer in layers}
    content = path.read_bytes()
    if b"\0" in content:
        return {"": Report("")}
    # A chart carries the whole of its drawing library.
    parts = re.split(r"</?script[^>]*>", content.decode(errors="replace"))
    is_page = path.suffix in (".html", ".htm")
    return {"": Report(" ".join(part for part in parts if not is_page or len(part) < 500_000), not is_page)}
