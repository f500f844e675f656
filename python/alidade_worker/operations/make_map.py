"""Draws the map that src/cartography has decided on, or saves it as a project."""

from __future__ import annotations

import os
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any

from qgis.core import QgsCoordinateReferenceSystem, QgsLayoutItemLabel, QgsProject, QgsVectorLayer

from ..cartography.export import export_picture
from ..cartography.layers import layers_in_view, layers_of_file
from ..cartography.layout import lay_out
from ..cartography.lettering import lacking
from ..cartography.places import copy_cells, copy_shapes
from ..cartography.project import save_project
from ..crs import reference


def _as_one_file(drawn: dict[str, Any], stem: str) -> dict[str, Any]:
    """A working copy may be a view of other files, or have sidecars."""
    source = drawn["source"]
    if "cells" in drawn:
        copy_cells(source["path"], f"{stem}.tif")
        return {"path": f"{stem}.tif"}
    copy_shapes(source, f"{stem}.gpkg", ["-f", "GPKG", "-nln", "shapes", "-nlt", "GEOMETRY"])
    return {"path": f"{stem}.gpkg"}


def _add(project: Any, layers: list[Any]) -> None:
    for layer in layers:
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
        _add(project, layers_of_file(drawn, sources[key]))
    save_project(project, frame.extent(), links, output, folder)


def _draw(project: Any, sheet: dict[str, Any], frame: Any, output: str, folder: str, dpi: float) -> None:
    box, size = frame.extent(), frame.rect()
    view = {
        "crs": sheet["crs"],
        "extent": [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()],
        "width": round(size.width() / 25.4 * dpi),
        "height": round(size.height() / 25.4 * dpi),
    }
    layers = layers_in_view(sheet["layers"], view, os.path.join(folder, "cells"))
    for layer in layers:
        # It is in the map's CRS already, however its file words that.
        layer.setCrs(project.crs())
    _add(project, layers)
    export_picture(frame.layout(), output, dpi)


def _texts(project: Any, layout: Any) -> Iterator[str]:
    yield from (item.text() for item in layout.items() if isinstance(item, QgsLayoutItemLabel))
    for layer in project.mapLayers().values():
        if isinstance(layer, QgsVectorLayer) and layer.labeling():
            yield from map(str, layer.uniqueValues(layer.fields().indexOf(layer.labeling().settings().fieldName)))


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
            # An SVG and a project are lettered where they are opened.
            missing = lacking(_texts(project, frame.layout())) if output.endswith((".png", ".pdf")) else ""
        finally:
            project.clear()
    return {"legend": parameters["legend"], **({"missing_letters": missing[:40]} if missing else {})}
