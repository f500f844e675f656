"""Saves a project that can be moved with its folder, and that is the same each time it is made."""

from __future__ import annotations

import os
import re
import shutil
import uuid
import zipfile
from collections import defaultdict
from typing import Any
from xml.etree import ElementTree

from qgis.core import QgsReferencedRectangle

IDENTIFIER = re.compile(r"[0-9a-f]{8}([-_])(?:[0-9a-f]{4}\1){3}[0-9a-f]{12}")
OCCASION = ("saveDateTime", "saveUser", "saveUserFull", "projectStyleId")
#: Elements, by their parents, that QGIS fills in by the clock or by chance, and that it can do without.
UNSTEADY = [
    *(("projectMetadata", name) for name in ("creation", "author", "dates")),
    ("projectlayers/maplayer", "elevation"),
    ("snapping-settings", "individual-layer-settings"),
]


def _repointed(text: str, places: dict[str, str]) -> str:
    path, bar, rest = text.partition("|")
    return places[path] + bar + rest if path in places else text


def _portable(xml: str, places: dict[str, str]) -> str:
    root = ElementTree.parse(xml).getroot()
    for element in root.iter():
        kept = sorted(item for item in element.attrib.items() if item[0] not in OCCASION)
        element.attrib = {name: _repointed(value, places) for name, value in kept}
        element.text = element.text and _repointed(element.text, places)
    for parent, name in UNSTEADY:
        for element in root.iterfind(parent):
            element[:] = [child for child in element if child.tag != name]
    order = [element.get("id") for element in root.iter("layer-tree-layer")]
    for element in root.iterfind("projectlayers"):
        element[:] = sorted(element, key=lambda layer: order.index(layer.findtext("id")))
    for element in root.iterfind("properties/Paths/Absolute"):
        element.text = "false"
    ElementTree.indent(root)
    numbers: dict[str, int] = defaultdict(lambda: len(numbers) + 1)
    text = ElementTree.tostring(root, encoding="unicode")
    return IDENTIFIER.sub(lambda found: str(uuid.UUID(int=numbers[found[0]])).replace("-", found[1]), text)


def save_project(project: Any, extent: Any, links: dict[str, str | None], output: str, folder: str) -> None:
    """`links` has, for each file that a layer reads, the user's own from the project's folder, or None to copy it."""
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(extent, project.crs()))
    project.writeEntryBool("Paths", "/Absolute", True)
    project.writeEntry("SpatialRefSys", "/ProjectionsEnabled", 1)
    xml = os.path.join(folder, "map.qgs")
    if not project.write(xml):
        raise RuntimeError(project.error())
    held = {path: f"layer{at}{os.path.splitext(path)[1]}" for at, path in enumerate(links, 1) if not links[path]}
    places = {path: link if link.startswith("../") else f"./{link}" for path, link in links.items() if link}
    places |= {path: f"attachment:{name}" for path, name in held.items()}
    with zipfile.ZipFile(output, "w") as archive:

        def entry(name: str) -> Any:
            info = zipfile.ZipInfo(name)
            info.compress_type = zipfile.ZIP_DEFLATED
            return archive.open(info, "w", force_zip64=name in held.values())

        with entry("map.qgs") as member:
            member.write(_portable(xml, places).encode())
        for path, name in held.items():
            with open(path, "rb") as data, entry(name) as member:
                shutil.copyfileobj(data, member)
