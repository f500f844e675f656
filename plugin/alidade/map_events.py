"""Obeys control_map's events, whose fields the engine has checked."""

from __future__ import annotations

import html
import json
from pathlib import Path
from typing import Callable

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsExpression,
    QgsFeature,
    QgsJsonUtils,
    QgsMapLayer,
    QgsPalLayerSettings,
    QgsPointXY,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.gui import QgisInterface, QgsMapCanvas
from qgis.PyQt.QtWidgets import QDockWidget

from .client import Json
from .dock import Dock
from .layers import SKETCH_PROPERTY, find_layer, load_layer

# Of a web map with 512-pixel tiles, on the equator at 96 dpi.
SCALE_AT_ZOOM_0 = 295_828_764
LEVELS = {"info": "Info", "success": "Success", "warning": "Warning", "error": "Critical"}


def zoom_to_layer(canvas: QgsMapCanvas, layer: QgsMapLayer) -> None:
    if not layer.isSpatial() or layer.extent().isNull():
        return
    extent = canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
    extent.scale(1.1)
    canvas.setExtent(extent)
    canvas.refresh()


class MapEvents:
    def __init__(self, iface: QgisInterface, dock: Dock, workspace: Path, describe: Callable[[str], None]) -> None:
        self._iface = iface
        self._dock = dock
        self._workspace = workspace
        self._describe = describe

    def obey(self, event: Json) -> None:
        handler = getattr(self, f"_on_{event['event']}", None)
        try:
            if not handler:
                raise ValueError("This plugin does not know that event.")
            handler(event)
        except (ValueError, QgsCsException) as error:
            self._dock.say(f"Could not {event['event']}: {error}")

    def _layer(self, event: Json) -> QgsMapLayer:
        return find_layer(self._workspace, event["layer"]) or load_layer(self._workspace, event["layer"])

    def _on_zoom_to(self, event: Json) -> None:
        canvas = self._iface.mapCanvas()
        if "layer" in event:
            zoom_to_layer(canvas, self._layer(event))
            return
        degrees = QgsCoordinateReferenceSystem("EPSG:4326")
        transform = QgsCoordinateTransform(degrees, canvas.mapSettings().destinationCrs(), QgsProject.instance())
        if "bbox" in event:
            west, south, east, north = event["bbox"]
            box = QgsRectangle(west, south, east + 360 if east < west else east, north)
            canvas.setExtent(transform.transformBoundingBox(box))
        else:
            canvas.setCenter(transform.transform(QgsPointXY(*event["center"])))
            if "zoom" in event:
                canvas.zoomScale(SCALE_AT_ZOOM_0 / 2 ** event["zoom"])
        canvas.refresh()

    def _on_highlight_feature(self, event: Json) -> None:
        layer = self._layer(event)
        if not isinstance(layer, QgsVectorLayer):
            raise ValueError(f"{event['layer']} has no features.")
        column = QgsExpression.quotedColumnRef(event["field"]) if "field" in event else "$id"
        value = QgsExpression.quotedValue(event.get("value", event.get("feature_id")))
        found = [feature.id() for feature in layer.getFeatures(f"{column} = {value}")]
        if not found:
            raise ValueError(f"No feature of {event['layer']} matches.")
        layer.selectByIds(found)
        self._iface.mapCanvas().panToSelected(layer)

    def _on_show_toast(self, event: Json) -> None:
        level = getattr(Qgis.MessageLevel, LEVELS[event["level"]])
        self._iface.messageBar().pushMessage("alidade", html.escape(event["message"]), level)

    def _on_open_panel(self, event: Json) -> None:
        if event["panel"] == "layers":
            panel = self._iface.mainWindow().findChild(QDockWidget, "Layers")
            if "layer" in event:
                self._iface.setActiveLayer(self._layer(event))
        else:
            panel = self._dock
            panel.tabs.setCurrentWidget(panel.catalogue)
            if "operation" in event:
                self._describe(event["operation"])
        panel.show()
        panel.raise_()

    def _on_draw_geometry(self, event: Json) -> None:
        geometry = event["geometry"]
        layer = QgsVectorLayer(f"{geometry['type']}?crs=EPSG:4326&field=label:string", "Sketch", "memory")
        feature = QgsFeature(layer.fields())
        shape = QgsJsonUtils.stringToFeatureList(json.dumps({"type": "Feature", "geometry": geometry}))[0]
        feature.setGeometry(shape.geometry())
        feature["label"] = event.get("label", "")
        layer.dataProvider().addFeatures([feature])
        labels = QgsPalLayerSettings()
        labels.fieldName = "label"
        if "Line" in geometry["type"]:
            labels.placement = Qgis.LabelPlacement.Line
        layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
        layer.setLabelsEnabled(True)
        layer.setCustomProperty(SKETCH_PROPERTY, True)
        layer.setCustomProperty("skipMemoryLayersCheck", 1)
        QgsProject.instance().addMapLayer(layer)

    def _on_set_layer_visibility(self, event: Json) -> None:
        node = QgsProject.instance().layerTreeRoot().findLayer(self._layer(event))
        if node:
            node.setItemVisibilityChecked(event["visible"])
