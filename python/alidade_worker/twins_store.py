"""Stores a fixture's ground in another way, with GDAL and PDAL alone."""

from __future__ import annotations

import csv
import json
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array, ogr

from .crs import reference
from .gdal_calls import configured
from .twins_frame import CLOUDS, RASTERS, VECTORS, Frame, definition_of, placed, transform, wrapped

MOVING = {"degrees", "feet", "mercator", "across_180"}
ADDED_COLUMNS: dict[str, dict[str, list[Any]]] = {
    "fid": {"fid": [7, 7, 3]},
    "nulls": {"twin_text": [None, "a", None], "twin_real": [None, None, 2.5]},
}
NUDGES = {"north_east": (1, 1), "south_west": (-1, -1), "north_west": (-1, 1), "south_east": (1, -1)}
PACKING = {"scale": 0.5, "offset": -40, "nodata": -999_999}
JUNK = 77


def _moved_grid(data: Any, crs: str, frame: Frame) -> Any:
    """One map for every raster of the site, so that those that align or adjoin still do; else the raster's own."""
    cells = np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * (data.RasterXSize, data.RasterYSize)
    corners = placed(data.GetGeoTransform(), cells)
    true = transform(corners, crs, frame["crs"], frame["shift"])
    shared = (corners - frame["site"]) * frame["scale"] + frame["origin"]
    if crs == frame["home"] and np.abs((shared - true) / frame["scale"]).max() < 0.2:
        return np.column_stack(
            [shared[0], (shared[1] - shared[0]) / cells[1, 0], (shared[2] - shared[0]) / cells[2, 1]]
        )
    return np.linalg.lstsq(np.column_stack([np.ones(4), cells]), true, rcond=None)[0].T


def _raster(source: Path, target: Path, form: str, frame: Frame) -> dict[str, Any] | None:
    data = gdal.Open(str(source))
    crs, bands = definition_of(data.GetSpatialRef()), [data.GetRasterBand(n + 1) for n in range(data.RasterCount)]
    moves = form in MOVING | {"oblong"} and crs is not None and (crs != frame["crs"] or bool(frame["shift"]))
    packs = form == "packed" and not bands[0].GetColorTable() and bands[0].GetScale() in (None, 1)
    if not (moves or packs or form in ("south_up", "rotated", "masked")):
        return None
    cells = np.array([band.ReadAsArray() for band in bands])
    valid = np.array([band.GetMaskBand().ReadAsArray() > 0 for band in bands])
    grid = _moved_grid(data, str(crs), frame) if moves else np.reshape(data.GetGeoTransform(), (2, 3))
    corner, across, down = grid.T
    if form == "south_up":
        cells, valid = cells[:, ::-1], valid[:, ::-1]
        grid = np.column_stack([corner + down * data.RasterYSize, across, -down])
    elif form == "rotated":
        cells, valid = np.rot90(cells, axes=(1, 2)), np.rot90(valid, axes=(1, 2))
        grid = np.column_stack([corner + across * data.RasterXSize, down, -across])
    elif form == "masked":
        cells[~valid] = JUNK
    elif packs:
        raw = np.where(valid, (cells.astype(float) - PACKING["offset"]) / PACKING["scale"], PACKING["nodata"])
        cells = raw.astype(np.int32 if cells.dtype.kind in "iu" and cells.itemsize < 4 else float)

    target = target.with_suffix(".tif")
    cell_type = gdal_array.NumericTypeCodeToGDALTypeCode(cells.dtype)
    twin = gdal.GetDriverByName("GTiff").Create(str(target), *cells.shape[:0:-1], len(bands), cell_type)
    twin.SetGeoTransform(grid.ravel().tolist())
    if crs:
        twin.SetSpatialRef(reference(frame["crs"] if moves else crs))
    for index, band in enumerate(bands):
        copy = twin.GetRasterBand(index + 1)
        if band.GetColorTable():
            copy.SetColorTable(band.GetColorTable())
        copy.SetColorInterpretation(band.GetColorInterpretation())
        copy.SetDescription(band.GetDescription())
        copy.SetUnitType(band.GetUnitType() or ("m" if moves else ""))
        if packs or band.GetScale():
            copy.SetScale(PACKING["scale"] if packs else band.GetScale())
            copy.SetOffset(PACKING["offset"] if packs else band.GetOffset() or 0)
        if packs or (form != "masked" and band.GetNoDataValue() is not None):
            copy.SetNoDataValue(PACKING["nodata"] if packs else band.GetNoDataValue())
        copy.WriteArray(np.ascontiguousarray(cells[index]))
    if form == "masked" or bands[0].GetMaskFlags() == gdal.GMF_PER_DATASET:
        with configured(GDAL_TIFF_INTERNAL_MASK="YES"):
            twin.CreateMaskBand(gdal.GMF_PER_DATASET)
        twin.GetRasterBand(1).GetMaskBand().WriteArray(valid.all(0).astype(np.uint8) * 255)
    twin.FlushCache()
    return {"name": target.name, "moved_from": crs if moves else None}


def _move(shape: Any, to: Callable[[Any], Any]) -> None:
    for index in range(shape.GetGeometryCount()):
        _move(shape.GetGeometryRef(index), to)
    if shape.GetGeometryCount() or shape.IsEmpty():
        return
    has_z, has_m = shape.Is3D(), shape.IsMeasured()
    points = np.array([shape.GetPointZM(index) for index in range(shape.GetPointCount())])
    points[:, :2] = to(points[:, :2])
    for index, point in enumerate(points.tolist()):
        shape.SetPointZM(index, *point)
    shape.Set3D(has_z)
    shape.SetMeasured(has_m)


def _mover(source: Path, crs: str | None, form: str, frame: Frame) -> Callable[[Any], Any] | None:
    def to_twin(points: Any) -> Any:
        moved = transform(points, str(crs), frame["crs"], frame["shift"])
        return np.column_stack([wrapped(moved[:, 0]), moved[:, 1]]) if frame["shift"] else moved

    def nudge(points: Any) -> Any:
        # Each file by its own amount, to part ties between files; a slight shear parts those within one.
        amount = 1e-4 * (1 + zlib.crc32(source.name.encode()) % 97 / 97)
        return points + NUDGES[form] * (amount + (points - frame["site"]) @ np.array([[3e-8, 1e-8], [2e-8, -4e-8]]))

    if form in NUDGES:
        return nudge if crs == frame["home"] else None
    return to_twin if form in MOVING and crs and (crs != frame["crs"] or frame["shift"]) else None


def _copy_layer(layer: Any, twin: Any, form: str, crs: str | None, move: Callable[[Any], Any] | None) -> None:
    kind, added = layer.GetGeomType(), ADDED_COLUMNS.get(form, {})
    raised = form == "z_and_m" and kind != ogr.wkbNone
    if twin.GetDriver().ShortName == "GPKG":
        options = ["FID=twin_key"] if form == "fid" else []
    else:
        options = ["SIGNIFICANT_FIGURES=17"]
    copy = twin.CreateLayer(
        layer.GetName(), crs and reference(crs), ogr.GT_SetModifier(kind, 1, 1) if raised else kind, options
    )
    own = [field for field in layer.schema if field.GetName() not in added]
    types = {int: ogr.OFTInteger, float: ogr.OFTReal, str: ogr.OFTString}
    new = [ogr.FieldDefn(name, types[type(next(filter(None, values)))]) for name, values in added.items()]
    copy.CreateFields(new + own if form == "fid" else own + new)
    for index, row in enumerate(layer):
        feature = ogr.Feature(copy.GetLayerDefn())
        feature.SetFrom(row)
        for name, values in added.items():
            feature[name] = values[index % len(values)]
        if shape := feature.GetGeometryRef():
            if move:
                _move(shape, move)
            if raised:
                shape.Set3D(True)
                shape.SetMeasured(True)
                if not row.GetGeometryRef().Is3D():
                    _raise(shape)
        copy.CreateFeature(feature)


def _raise(shape: Any) -> None:
    """Level, so that a length is the same with heights or without."""
    for index in range(shape.GetGeometryCount()):
        _raise(shape.GetGeometryRef(index))
    for index in range(0 if shape.GetGeometryCount() else shape.GetPointCount()):
        shape.SetPointZM(index, shape.GetX(index), shape.GetY(index), 120, 5)


def _vector(source: Path, target: Path, form: str, frame: Frame) -> dict[str, Any] | None:
    data = gdal.OpenEx(str(source))
    if data.RasterCount:
        return _raster(source, target, form, frame)
    layers = [data.GetLayer(index) for index in range(data.GetLayerCount())]
    systems = [definition_of(layer.GetSpatialRef()) for layer in layers]
    movers = [_mover(source, crs, form, frame) for crs in systems]
    kinds = [layer.GetGeomType() for layer in layers]
    flat = any(kind != ogr.wkbNone and not (ogr.GT_HasZ(kind) and ogr.GT_HasM(kind)) for kind in kinds)
    if not (any(movers) or form in ADDED_COLUMNS or (form == "z_and_m" and flat)):
        return None
    # GeoJSON holds neither M nor a CRS that has no code.
    stays = source.suffix == ".geojson" and form not in ("z_and_m", "feet")
    target = target if stays or source.suffix == ".gpkg" else target.with_name(_package_name(source))
    twin = gdal.GetDriverByName("GeoJSON" if stays else "GPKG").Create(str(target), 0, 0, 0, gdal.GDT_Unknown)
    for layer, crs, move in zip(layers, systems, movers):
        _copy_layer(layer, twin, form, frame["crs"] if move else crs, move)
    twin.FlushCache()
    return {"name": target.name, "moved_from": systems[0] if form in MOVING else None}


def _package_name(source: Path) -> str:
    """One that no other fixture has."""
    return f"{source.name if source.with_suffix('.gpkg').exists() else source.stem}.gpkg"


def _table(source: Path, target: Path, form: str, _: Frame) -> dict[str, Any] | None:
    added = ADDED_COLUMNS.get(form)
    if not added:
        return None
    with source.open(newline="", encoding="utf-8-sig") as old, target.open("w", newline="", encoding="utf-8") as new:
        for index, row in enumerate(csv.reader(old)):
            more = [values[(index - 1) % len(values)] for values in added.values()] if index else list(added)
            csv.writer(new).writerow(more + row if form == "fid" else row + more)
    return {"name": target.name}


def _cloud(source: Path, target: Path, form: str, frame: Frame) -> dict[str, Any] | None:
    if form not in MOVING:
        return None
    step = 1e-9 if reference(frame["crs"]).IsGeographic() else 1e-4
    precision = {"scale_x": step, "scale_y": step, "offset_x": "auto", "offset_y": "auto"}
    stages = [
        str(source),
        {"type": "filters.reprojection", "out_srs": frame["crs"]},
        {"type": "filters.transformation", "matrix": f"1 0 0 {frame['shift']} 0 1 0 0 0 0 1 0 0 0 0 1"},
        {"type": "writers.las", "filename": str(target), "forward": "header,scale_z,offset_z", **precision},
    ]
    subprocess.run(["pdal", "pipeline", "--stdin"], input=json.dumps(stages), text=True, check=True)
    return {"name": target.name, "moved_from": frame["home"]}


def _mesh(source: Path, target: Path, form: str, frame: Frame) -> dict[str, Any] | None:
    if form not in MOVING or not source.with_suffix(".prj").exists():
        return None
    crs = str(definition_of(reference(source.with_suffix(".prj").read_text())))
    lines = [line.split() for line in source.read_text().splitlines()]
    for words in lines:
        if words[:1] == ["ND"]:
            words[2:4] = map(str, transform(words[2:4], crs, frame["crs"], frame["shift"])[0].tolist())
    target.write_text("".join(" ".join(words) + "\n" for words in lines))
    target.with_suffix(".prj").write_text(reference(frame["crs"]).ExportToWkt())
    return {"name": target.name, "moved_from": crs}


def store_twin(source: str, folder: str, form: str, frame: Frame) -> dict[str, Any] | None:
    """Writes a file's twin into `folder`, perhaps in another format. None if the form does not touch such a file."""
    writers = ((RASTERS, _raster), (VECTORS, _vector), (CLOUDS, _cloud), ({".csv"}, _table), ({".2dm"}, _mesh))
    for suffixes, write in writers:
        if Path(source).suffix.lower() in suffixes:
            return write(Path(source), Path(folder, Path(source).name), form, frame)
    return None


METHODS: list[Any] = [store_twin]
