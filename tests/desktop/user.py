"""Runs inside QGIS: installs the zip, uses the dock as a person would, and writes down what was seen."""

import json
import os
import time
import traceback
import urllib.request
from pathlib import Path

import pyplugin_installer
from qgis import utils
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsGeometry, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEventLoop, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QPushButton, QTextEdit

HOME, WORKSPACE = Path(os.environ["HOME"]), Path(os.environ["TEST_WORKSPACE"])
iface, project, seen = utils.iface, QgsProject.instance(), {}
canvas = iface.mapCanvas()


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        loop = QEventLoop()
        QTimer.singleShot(20, loop.quit)
        loop.exec()
    return result


def press(dock, label):
    def buttons():
        return [one for one in dock.findChildren(QPushButton) if one.text() == label and one.isVisible()]

    QTest.mouseClick(until(buttons)[0], Qt.MouseButton.LeftButton)


def enter(box, text):
    QTest.keyClicks(box, text)
    QTest.keyClick(box, Qt.Key.Key_Return)


def said(dock, text):
    until(lambda: text in dock.transcript.toPlainText())


def open_layers():
    project.setCrs(QgsCoordinateReferenceSystem("EPSG:32633"))
    wells = QgsVectorLayer("Point?crs=EPSG:32633", "<b>Wells</b>", "memory")
    for x in (500_000, 500_150, 500_300):
        feature = QgsFeature()
        feature.setGeometry(QgsGeometry.fromWkt(f"POINT({x} 5000000)"))
        wells.dataProvider().addFeatures([feature])
    filtered = QgsVectorLayer(str(WORKSPACE / "sites.geojson"), "filtered")
    filtered.setSubsetString("id = 1")
    sites = QgsVectorLayer(str(WORKSPACE / "sites.geojson"), "sites")
    edited = QgsVectorLayer(str(WORKSPACE / "sites.geojson"), "edited")
    project.addMapLayers([wells, sites, filtered, edited, QgsRasterLayer(str(HOME / "dem.tif"), "dem")])
    edited.startEditing()
    edited.deleteFeature(next(edited.getFeatures()).id())
    wells.selectByIds([1, 2])


def chat(dock):
    enter(dock.prompt, "Buffer the selected wells")
    press(dock, "50 m")
    said(dock, "Plan:")
    seen["written_before_review"] = (WORKSPACE / "zones.gpkg").exists()
    press(dock, "Run this plan")
    said(dock, "Added zones.gpkg")
    zones = until(lambda: [layer for layer in canvas.layers() if layer.name().startswith("zones")])[0]
    seen["result"] = {"name": zones.name(), "area": sum(one.geometry().area() for one in zones.getFeatures())}
    seen["in_view"] = canvas.extent().contains(zones.extent())

    enter(dock.prompt, "Buffer the selected wells by 60 m")
    press(dock, "Run this plan")
    press(dock, "Yes, go on")
    until(lambda: dock.transcript.toPlainText().count("Added zones.gpkg") == 2)
    seen["replaced"] = [
        {"name": layer.name(), "area": sum(one.geometry().area() for one in layer.getFeatures())}
        for layer in project.mapLayers().values()
        if layer.name().startswith("zones")
    ]
    drawn = []
    canvas.mapCanvasRefreshed.connect(lambda: drawn.append(True))
    canvas.refresh()
    until(lambda: drawn and not canvas.isDrawing())
    iface.mainWindow().grab().save(os.environ["TEST_SCREENSHOT"])


def long_run(dock):
    enter(dock.prompt, "Scatter a great many points")
    press(dock, "Run this plan")
    until(lambda: dock.progress.maximum() == 100)
    dock.tabs.setCurrentWidget(dock.catalogue)
    enter(dock.query, "buffer points by a distance")
    until(dock.found.count)
    seen["found"] = [dock.found.item(row).text() for row in range(dock.found.count())]
    dock.tabs.setCurrentWidget(dock.chat)
    seen["running_after_search"] = dock.cancel.isVisible()
    press(dock, "Cancel")
    until(dock.send.isEnabled)


def obey(dock, address, token):
    def control(event, **fields):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        body = json.dumps({"event": event, **fields}).encode()
        urllib.request.urlopen(urllib.request.Request(f"{address}/v1/control_map", body, headers)).close()

    zones = project.mapLayersByName(seen["replaced"][0]["name"])[0]
    control("highlight_feature", layer="zones.gpkg", feature_id=2)
    control("set_layer_visibility", layer="zones.gpkg", visible=False)
    control("zoom_to", bbox=[14, 44, 16, 46])
    control("zoom_to", center=[15, 0], zoom=10)
    control("draw_geometry", geometry={"type": "Point", "coordinates": [15, 1]}, label="here")
    control("show_toast", message="<i>Done</i>")
    control("open_panel", panel="layers", layer="zones.gpkg")
    control("open_panel", panel="operation", operation="native:centroids")
    until(lambda: "native:centroids" in dock.details.toPlainText())
    seen["map"] = {
        "selected": zones.selectedFeatureIds(),
        "visible": project.layerTreeRoot().findLayer(zones).isVisible(),
        "center": [round(canvas.center().x()), round(canvas.center().y())],
        "sketch": [
            [one["label"], one.geometry().asWkt()] for one in project.mapLayersByName("Sketch")[0].getFeatures()
        ],
        "toast": iface.messageBar().currentItem().findChild(QTextEdit).toPlainText(),
        "active": iface.activeLayer() is zones,
    }


def use_plugin():
    iface.mainWindow().resize(1400, 900)
    pyplugin_installer.instance().installFromZipFile(str(HOME / "alidade.zip"))
    plugin = utils.plugins["alidade"]
    dock, addresses = plugin.dock, []
    try:
        iface.mainWindow().resizeDocks([dock], [460], Qt.Orientation.Horizontal)
        open_layers()
        plugin.engine.listening.connect(lambda *address: addresses.append(address))
        QTest.keyClicks(dock.workspace, str(WORKSPACE))
        press(dock, "Start engine")
        until(dock.tabs.isEnabled)
        pid = seen["engine"] = plugin.engine.process.processId()
        seen["variables"] = [pair.split("=")[0] for pair in Path(f"/proc/{pid}/environ").read_text().split("\0")]
        chat(dock)
        long_run(dock)
        obey(dock, *addresses[0])
        attach_second_dock(plugin, *addresses[0])
    finally:
        seen["transcript"], seen["status"] = dock.transcript.toPlainText(), dock.status.text()
        utils.unloadPlugin("alidade")


def attach_second_dock(plugin, address, token):
    other = type(plugin)(iface)
    other.initGui()
    other.dock.address.setText(address)
    other.dock.token.setText("wrong")
    other.dock.attach.click()
    until(other.dock.attach.isEnabled)
    seen["wrong_token"] = other.dock.status.text()
    other.dock.token.setText(token)
    other.dock.attach.click()
    until(other.dock.tabs.isEnabled)
    seen["attached"] = other.dock.status.text()
    other.unload()


def main():
    seen["errors"] = []
    utils.showException = lambda *error, **_: seen["errors"].append("".join(traceback.format_exception(*error[:3])))
    try:
        use_plugin()
    except Exception:
        seen["errors"].append(traceback.format_exc())
    (HOME / "seen.json").write_text(json.dumps(seen))
    os._exit(0)


QTimer.singleShot(0, main)
