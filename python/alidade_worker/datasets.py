"""Opens a file with an allowed driver only, and says what it holds."""

from __future__ import annotations

import os
import re
import shutil
import zipfile
from typing import Any

from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsMeshDatasetIndex, QgsMeshLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QFileInfo

from .clouds import inspect_las
from .crs import describe_crs, placement
from .headers import points_elsewhere
from .rasters import inspect_raster
from .vectors import inspect_layer


def _placed(facts: dict[str, Any]) -> dict[str, Any]:
    known = facts.get("crs") and facts.get("extent")
    return {**facts, "placement": placement(facts["extent"], facts["crs"]["id"]) if known else None}


def inspect(
    path: str,
    drivers: list[str],
    layer: str | None = None,
    want: str | None = None,
    max_cells: float = float("inf"),
    max_rows: float = float("inf"),
    validity: bool = True,
    empty_is_missing: bool = False,
    header_only: bool = False,
) -> dict[str, Any]:
    # GDAL goes by content, so ask which driver would claim the file before anything opens it.
    claimed = gdal.IdentifyDriverEx(path)
    if claimed is not None and claimed.ShortName not in drivers:
        return {"type": "indirect", "driver": claimed.ShortName}
    dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR, allowed_drivers=drivers)
    driver = dataset.GetDriver().ShortName
    if points_elsewhere(dataset, driver):
        return {"type": "indirect", "driver": driver}
    names = [dataset.GetLayer(index).GetName() for index in range(dataset.GetLayerCount())]
    names = [name for name in names if name not in ("layer_styles", "qgis_projects")]
    parts = {name.rsplit(":", 1)[-1]: name for name, _ in dataset.GetSubDatasets()} if not dataset.RasterCount else {}
    if dataset.RasterCount and driver == "netCDF":
        parts = {dataset.GetRasterBand(1).GetMetadataItem("NETCDF_VARNAME"): path}
    elif dataset.RasterCount and (want == "raster" or not names):
        cells = dataset.RasterXSize * dataset.RasterYSize * dataset.RasterCount
        if cells > max_cells:
            return {"type": "too_large", "count": cells, "of": "cells"}
        return _placed({**inspect_raster(dataset, header_only), "driver": driver})
    if driver == "netCDF":
        # The edges of cells and of periods are no data, though they have two dimensions.
        parts = {name: part for name, part in parts.items() if not re.search(r"_(bnds|bounds)$", name)}
        # GDAL also offers a grid's axes as a table.
        names = [] if parts and want != "vector" and layer not in names else names
    if parts and (want == "raster" or not names):
        return {"type": "container", "driver": driver, "layers": list(parts), "rasters": parts}
    chosen = layer if layer in names else names[0] if layer is None and len(names) == 1 else None
    if chosen is None:
        return {"type": "container", "driver": driver, "layers": names}
    source = dataset.GetLayerByName(chosen)
    if source.GetFeatureCount(force=0) > max_rows:
        return {"type": "too_large", "count": source.GetFeatureCount(), "of": "rows"}
    facts = inspect_layer(dataset, source, validity, empty_is_missing, header_only)
    return _placed({**facts, "driver": driver, "layers": names})


def _layer_facts(layer: Any) -> dict[str, Any]:
    if not layer.isValid():
        raise ValueError(layer.error().summary() or "QGIS could not open it")
    box, crs = layer.extent(), layer.crs()
    return {
        "crs": describe_crs(crs.authid() or crs.toWkt()) if crs.isValid() else None,
        "extent": None if box.isNull() else [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()],
    }


def inspect_point_cloud(path: str) -> dict[str, Any]:
    if not path.endswith(".vpc"):
        return inspect_las(path)
    from qgis.core import QgsPointCloudLayer

    options = QgsPointCloudLayer.LayerOptions()
    options.skipIndexGeneration = options.skipStatisticsCalculation = True
    options.loadDefaultStyle = False
    layer = QgsPointCloudLayer(path, "cloud", "vpc", options)
    return _placed({**_layer_facts(layer), "type": "pointcloud", "points": layer.pointCount()})


def read_only_layer(uri: str) -> Any:
    """Left to itself, QGIS opens every vector file for update, and GDAL then rewrites what it finds out of date."""
    options = QgsVectorLayer.LayerOptions(False)
    options.forceReadOnly = options.skipCrsValidation = True
    return QgsVectorLayer(uri, QFileInfo(uri.split("|")[0]).baseName(), "ogr", options)


def mesh_layer(path: str) -> Any:
    """Most of MDAL's readers, 2DM's among them, never look for a .prj file."""
    options = QgsMeshLayer.LayerOptions()
    options.loadDefaultStyle = False
    layer = QgsMeshLayer(path, "mesh", "mdal", options)
    for prj in (os.path.splitext(path)[0] + ending for ending in (".prj", ".PRJ")):
        if not layer.crs().isValid() and os.path.isfile(prj):
            with open(prj, encoding="utf-8-sig", errors="replace") as text:
                layer.setCrs(QgsCoordinateReferenceSystem.fromWkt(text.read()))
    return layer


def inspect_mesh(path: str) -> dict[str, Any]:
    layer = mesh_layer(path)
    facts = _layer_facts(layer)
    groups = [layer.datasetGroupMetadata(QgsMeshDatasetIndex(i, 0)).name() for i in layer.datasetGroupsIndexes()]
    return _placed({**facts, "type": "mesh", "faces": layer.dataProvider().faceCount(), "groups": groups})


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without setting the flag that says so."""
    try:
        return member.filename if member.flag_bits & 0x800 else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def unzip(path: str, folder: str, max_bytes: int) -> list[str] | None:
    """Unpacks plain files under names that cannot leave `folder`; None if they would be too large."""
    with zipfile.ZipFile(path) as archive:
        members = [m for m in archive.infolist() if not m.is_dir() and "__MACOSX" not in m.filename]
        if sum(member.file_size for member in members) > max_bytes or len(members) > 10_000:
            return None
        names = []
        for member in members:
            parts = [p for p in _member_name(member).replace("\\", "/").split("/") if p not in ("", ".", "..")]
            # Old Windows tools end a folder's entry with a backslash; macOS adds ._ files beside the real ones.
            if not parts or member.filename.endswith("\\") or parts[-1].startswith("._"):
                continue
            target = os.path.join(folder, *(part.replace(":", "_").replace("|", "_") for part in parts))
            os.makedirs(os.path.dirname(target), exist_ok=True)
            with archive.open(member) as packed, open(target, "wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            names.append(target)
        return names


METHODS: list[Any] = [inspect, inspect_mesh, inspect_point_cloud, unzip]
