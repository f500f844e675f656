"""Between the project's layers and the workspace's paths."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject, QgsProviderRegistry, QgsRasterLayer, QgsVectorLayer

STATUS_PROPERTY = "alidade/verification"
SKETCH_PROPERTY = "alidade/sketch"
RASTER_ENDINGS = (".tif", ".tiff", ".asc", ".img", ".vrt", ".nc", ".jp2", ".sdat")


def source_parts(layer: QgsMapLayer) -> dict[str, object]:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return {name: value for name, value in parts.items() if value}


def workspace_path(layer: QgsMapLayer, workspace: Path) -> str | None:
    """The engine's name for the layer's source, if that is a whole dataset in a workspace file."""
    parts = source_parts(layer)
    if layer.providerType() not in ("ogr", "gdal") or "path" not in parts or set(parts) - {"path", "layerName"}:
        return None
    file = Path(str(parts["path"])).resolve()
    if not file.is_relative_to(workspace) or any(part.startswith(".") for part in file.relative_to(workspace).parts):
        return None
    path = file.relative_to(workspace).as_posix()
    return f"{path}|layername={parts['layerName']}" if "layerName" in parts else path


def find_layer(workspace: Path, path: str) -> QgsMapLayer | None:
    for layer in QgsProject.instance().mapLayers().values():
        own = workspace_path(layer, workspace) or ""
        if path in (own, own.partition("|")[0]):
            return layer
    return None


def load_layer(workspace: Path, path: str, raster: bool | None = None) -> QgsMapLayer:
    """Adds a workspace dataset to the project. One that is there already is read afresh, and keeps its style."""
    file, bar, options = path.partition("|")
    layer = find_layer(workspace, path)
    if layer:
        if layer.isEditable():
            raise ValueError(f"{path} is being edited, so the map does not show the new file. Add it again.")
        layer.setDataSource(layer.source(), layer.name(), layer.providerType())
        if layer.isValid():
            return layer
    if file.lower().endswith(RASTER_ENDINGS) if raster is None else raster:
        layer = QgsRasterLayer(str(workspace / file), Path(file).stem, "gdal")
    else:
        layer = QgsVectorLayer(f"{workspace / file}{bar}{options}", Path(file).stem, "ogr")
    if not layer.isValid():
        raise ValueError(f"QGIS could not open {path}.")
    project = QgsProject.instance()
    project.addMapLayer(layer, False)
    project.layerTreeRoot().insertLayer(0, layer)
    return layer


def mark_verification(layer: QgsMapLayer, status: str) -> None:
    stem = layer.name().removesuffix(f" ({layer.customProperty(STATUS_PROPERTY)})")
    layer.setCustomProperty(STATUS_PROPERTY, status)
    layer.setName(f"{stem} ({status})")
