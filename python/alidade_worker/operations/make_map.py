"""Draws the map that src/cartography has decided on, or saves it as a project."""

from __future__ import annotations

import os
from tempfile import TemporaryDirectory
from typing import Any

from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProject

from ..cartography.cells import cells_in_view, cells_layer
from ..cartography.export import export_picture
from ..cartography.layout import lay_out
from ..cartography.places import copy_shapes
from ..cartography.project import save_project
from ..cartography.shapes import shape_layers
from ..crs import reference


def _as_one_file(drawn: dict[str, Any], stem: str) -> dict[str, Any]:
    """A working copy may be a view of other files, or have sidecars."""
    source = drawn["source"]
    if "cells" in drawn:
        gdal.Translate(f"{stem}.tif", source["path"], creationOptions=["COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER"])
        return {"path": f"{stem}.tif"}
    copy_shapes(source, f"{stem}.gpkg", ["-f", "GPKG", "-nln", "shapes", "-nlt", "GEOMETRY"])
    return {"path": f"{stem}.gpkg"}


def _layers(drawn: dict[str, Any], source: dict[str, Any]) -> list[Any]:
    if "shapes" in drawn:
        return shape_layers(source, drawn["shapes"], drawn["name"])
    return [cells_layer(source["path"], drawn["cells"], drawn["name"])]


def _add(project: Any, layers: list[Any], opacity: float) -> None:
    for layer in layers:
        layer.setOpacity(opacity)
        project.addMapLayer(layer, False)
        project.layerTreeRoot().addLayer(layer)


def _save(project: Any, sheet: dict[str, Any], frame: Any, output: str, folder: str) -> None:
    sources: dict[str, dict[str, Any]] = {}
    links = {}
    for at, drawn in enumerate(sheet["layers"]):
        key = str(drawn["source"])
        if key not in sources:
            sources[key] = drawn["source"] if drawn.get("link") else _as_one_file(drawn, os.path.join(folder, str(at)))
        links[sources[key]["path"]] = drawn.get("link")
        _add(project, _layers(drawn, sources[key]), drawn["opacity"])
    save_project(project, frame.extent(), links, output, folder)


def _draw(project: Any, sheet: dict[str, Any], frame: Any, output: str, folder: str, dpi: float) -> None:
    box, size = frame.extent(), frame.rect()
    view = {
        "crs": sheet["crs"],
        "extent": [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()],
        "width": round(size.width() / 25.4 * dpi),
        "height": round(size.height() / 25.4 * dpi),
    }
    for at, drawn in enumerate(sheet["layers"]):
        if "cells" in drawn:
            layers = [cells_in_view(drawn["source"]["path"], drawn["cells"], view, os.path.join(folder, f"{at}.tif"))]
        else:
            layers = _layers(drawn, drawn["source"])
        for layer in layers:
            # It is in the map's CRS already, however its file words that.
            layer.setCrs(project.crs())
        _add(project, layers, drawn["opacity"])
    export_picture(frame.layout(), output, dpi)


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    sheet, output = parameters["sheet"], parameters["OUTPUT"]
    words = {"title": parameters["TITLE"] or "", "credit": parameters["CREDIT"] or ""}
    project = QgsProject()
    with TemporaryDirectory(dir=os.path.dirname(output)) as folder:
        try:
            if sheet["crs"]:
                project.setCrs(
                    QgsCoordinateReferenceSystem.fromWkt(reference(sheet["crs"]).ExportToWkt(["FORMAT=WKT2"]))
                )
                project.setEllipsoid("EPSG:7030")
            project.setTitle(" ".join(words["title"].split()))
            frame = lay_out(project, sheet, words, parameters["WIDTH"], parameters["HEIGHT"])
            if output.endswith(".qgz"):
                _save(project, sheet, frame, output, folder)
            else:
                _draw(project, sheet, frame, output, folder, parameters["DPI"])
        finally:
            project.clear()
    return {"legend": parameters["legend"]}
