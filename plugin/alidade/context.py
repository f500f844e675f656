"""Describes the project to the planner, copying what the engine could not read as the user sees it."""

from __future__ import annotations

import re
import uuid
from pathlib import Path
from typing import Callable

from qgis.core import (
    QgsApplication,
    QgsMapLayer,
    QgsProject,
    QgsRasterFileWriter,
    QgsRasterFileWriterTask,
    QgsRasterLayer,
    QgsRasterPipe,
    QgsTask,
    QgsVectorFileWriter,
    QgsVectorFileWriterTask,
    QgsVectorLayer,
)

from .client import Json
from .layers import SKETCH_PROPERTY, source_parts, workspace_path

MOST_FEATURES = 1_000_000
MOST_CELLS = 100_000_000


def differs_from_source(layer: QgsMapLayer) -> bool:
    provider = layer.dataProvider()
    if layer.crs() != provider.crs():
        return True
    if isinstance(layer, QgsRasterLayer):
        bands = range(1, layer.bandCount() + 1)
        return any(provider.userNoDataValues(band) for band in bands)
    return layer.isModified() or bool(layer.subsetString()) or layer.fields().names() != provider.fields().names()


def copy_key(layer: QgsMapLayer) -> object:
    """Equal for as long as an earlier copy is sure to be right; None when that cannot be known."""
    file = Path(str(source_parts(layer).get("path", "")))
    if not file.is_file() or differs_from_source(layer):
        return None
    # With its sidecars, and the journal that holds a GeoPackage's latest edits.
    family = sorted(one for one in file.parent.iterdir() if one.name.startswith(file.stem) and one.is_file())
    return layer.source(), tuple((one.name, one.stat().st_mtime_ns, one.stat().st_size) for one in family)


def vector_task(layer: QgsVectorLayer, target: Path, selected: bool) -> QgsTask:
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = "GPKG"
    options.fileEncoding = "UTF-8"
    options.onlySelectedFeatures = selected
    if layer.fields().lookupField("fid") >= 0:
        # Otherwise that column becomes the key, and fails unless it holds unique integers.
        options.layerOptions = ["FID=copy_fid"]
    return QgsVectorFileWriterTask(layer, str(target), options)


def raster_task(layer: QgsRasterLayer, target: Path) -> QgsTask:
    pipe = QgsRasterPipe()
    pipe.set(layer.dataProvider().clone())
    grid = (layer.width(), layer.height(), layer.extent(), layer.crs())
    return QgsRasterFileWriterTask(QgsRasterFileWriter(str(target)), pipe, *grid, layer.transformContext())


def why_not_copied(layer: QgsMapLayer) -> str | None:
    if isinstance(layer, QgsVectorLayer):
        return None if 0 <= layer.featureCount() <= MOST_FEATURES else "it is too large to copy, or of unknown size"
    if differs_from_source(layer):
        return "its CRS or no-data value is set only in the project"
    return None if layer.width() * layer.height() <= MOST_CELLS else "it is too large to copy"


class ProjectContext:
    """Copies are made as QGIS tasks, under new names, so that no earlier result loses its input."""

    def __init__(self, workspace: Path, say: Callable[[str], None]) -> None:
        self._workspace = workspace
        self._say = say
        self._copies: dict[object, str] = {}
        self._tasks: dict[str, QgsTask] = {}
        self._layers: list[Json] = []
        self._then: Callable[[Json], None] | None = None

    def gather(self, then: Callable[[Json], None]) -> None:
        self.cancel()
        self._layers = []
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            layer = node.layer()
            if layer and not layer.customProperty(SKETCH_PROPERTY):
                self._describe(layer)
        self._then = then
        self._finish()

    def cancel(self) -> None:
        tasks, self._tasks, self._then = self._tasks, {}, None
        for task in tasks.values():
            task.cancel()

    def _describe(self, layer: QgsMapLayer) -> None:
        vector = isinstance(layer, QgsVectorLayer)
        if not layer.isValid() or not (vector or layer.providerType() == "gdal"):
            self._say(f"Left out {layer.name()}: it is not a readable vector layer or raster file.")
            return
        entry = {"name": layer.name()[:200] or layer.id(), "kind": "vector" if vector else "raster"}
        key = copy_key(layer)
        own = None if differs_from_source(layer) else workspace_path(layer, self._workspace)
        path = own or self._copies.get(key)
        if path and (own or (self._workspace / path).exists()):
            entry["path"] = path
        elif reason := why_not_copied(layer):
            self._say(f"Left out {layer.name()}: {reason}. Save it in the workspace to use it.")
            return
        else:
            self._copy(layer, entry, "path", key)
        if vector and layer.selectedFeatureCount():
            self._copy(layer, entry, "selected_path", None)
        self._layers.append(entry)

    def _copy(self, layer: QgsMapLayer, entry: Json, field: str, key: object) -> None:
        vector, selected = entry["kind"] == "vector", field == "selected_path"
        stem = re.sub(r"\W+", "_", layer.name())[:40] + ("_selected" if selected else "")
        path = entry[field] = f"desktop/{stem}-{uuid.uuid4().hex[:8]}.{'gpkg' if vector else 'tif'}"
        target = self._workspace / path
        target.parent.mkdir(exist_ok=True)
        task = vector_task(layer, target, selected) if vector else raster_task(layer, target)

        def ended(whole: bool) -> None:
            if not whole:
                target.unlink(missing_ok=True)
            elif key:
                self._copies[key] = path
            if self._tasks.pop(path, None) is None:
                return
            if not whole:
                # The whole layer goes, or a request about its selection would be run on all of it.
                self._layers = [other for other in self._layers if other is not entry]
                self._say(f"Left out {entry['name']}: QGIS could not copy it into the workspace.")
            self._finish()

        task.taskCompleted.connect(lambda: ended(True))
        task.taskTerminated.connect(lambda: ended(False))
        self._tasks[path] = task
        QgsApplication.taskManager().addTask(task)

    def _finish(self) -> None:
        if self._then and not self._tasks:
            then, self._then = self._then, None
            then({"layers": self._layers})
