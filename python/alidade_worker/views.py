"""Shows an engine a layer under other column names and types, and takes those names out of what it wrote."""

from __future__ import annotations

import os
import re
from typing import Any
from xml.etree import ElementTree

from osgeo import ogr

from .convert import edit_table
from .vectors import opened, query_row, quote


def write_view(source: dict[str, Any], output: str, name: str, columns: list[dict[str, str]]) -> None:
    """An OGR VRT of just these columns, with no widths. It copies nothing, and shows the key only if it is listed."""
    root = ElementTree.Element("OGRVRTDataSource")
    view = ElementTree.SubElement(root, "OGRVRTLayer", name=name)
    ElementTree.SubElement(view, "SrcDataSource").text = source["path"]
    ElementTree.SubElement(view, "FID", name="")
    with opened(source) as (_, layer):
        fields = {field.GetName(): field for field in layer.schema}
        key = ""
        for column in columns:
            field = fields.get(column["name"])
            shown = {"name": column["shown"], "src": column["name"]}
            if field is None:
                key = column["name"]
                shown.update(src="alidade_key", type="Integer64")
            elif column.get("type"):
                shown.update(type=column["type"], subtype="None")
            else:
                shown.update(type=field.GetTypeName(), subtype=ogr.GetFieldSubTypeName(field.GetSubType()))
            ElementTree.SubElement(view, "Field", {**shown, "width": "0", "precision": "0"})
        if key:
            query = f"SELECT *, {quote(key)} + 0 AS alidade_key FROM {quote(layer.GetName())}"
            ElementTree.SubElement(view, "SrcSQL").text = query
        else:
            ElementTree.SubElement(view, "SrcLayer").text = layer.GetName()
    ElementTree.ElementTree(root).write(output, encoding="utf-8")


def _replaced(text: str, names: dict[str, str]) -> str:
    return re.sub("|".join(map(re.escape, names)), lambda found: names[found[0]], text) if names else text


def _restore_columns(path: str, name: str, names: dict[str, str]) -> None:
    with opened({"path": path, "layer": name}) as (_, layer):
        key, columns = layer.GetFIDColumn(), [field.GetName() for field in layer.schema]
    taken = {column.lower() for column in columns}
    changes = []
    for column in columns:
        wanted = free = _replaced(column, names)
        if wanted != column:
            for number in range(2, len(columns) + 2):
                free = f"{wanted}_{number}" if free.lower() in taken else free
            taken.add(free.lower())
            changes.append(f"RENAME COLUMN {quote(column)} TO {quote(free)}")
    if _replaced(name, names) != name:
        changes.append(f"RENAME TO {quote(_replaced(name, names))}")
    # GDAL learns the key's new name only when it opens the file again.
    rekey = [f"RENAME COLUMN {quote(key)} TO feature_key"] if key.lower() in taken else []
    for batch in filter(None, (rekey, changes)):
        edit_table({"path": path}, [f"ALTER TABLE {quote(name)} {change}" for change in batch])


def _restore_styles(path: str, names: dict[str, str]) -> None:
    with opened({"path": path, "layer": "layer_styles"}, update=True) as (_, styles):
        for style in list(styles):
            style["styleQML"] = _replaced(style["styleQML"] or "", names)
            styles.SetFeature(style)


def _layer_names(path: str) -> list[str]:
    with opened({"path": path}) as (dataset, _):
        return [dataset.GetLayer(index).GetName() for index in range(dataset.GetLayerCount())]


def _restore_text(path: str, names: dict[str, str]) -> None:
    with open(path, encoding="utf-8", errors="surrogateescape", newline="") as file:
        if "\0" in file.read(1024):
            return
        file.seek(0)
        text = file.read()
    with open(path, "w", encoding="utf-8", errors="surrogateescape", newline="") as file:
        file.write(_replaced(text, names))


def restore_names(path: str, names: dict[str, str]) -> None:
    """Puts each value of `names` in place of its key: in a GeoPackage's columns, in text, and all through a folder."""
    if os.path.isdir(path):
        for name in os.listdir(path):
            restore_names(os.path.join(path, name), names)
            os.rename(os.path.join(path, name), os.path.join(path, _replaced(name, names)))
    elif path.endswith(".gpkg"):
        for name in _layer_names(path):
            _restore_columns(path, name, names)
            if name == "layer_styles":
                _restore_styles(path, names)
    else:
        _restore_text(path, names)


def replace_column(source: dict[str, Any], old: str, new: str) -> None:
    """Drops `old`, and moves `new` to its place."""
    with opened(source, update=True) as (_, layer):
        columns = [field.GetName() for field in layer.schema]
        if old in columns and new in columns:
            order = list(range(len(columns)))
            here, there = columns.index(old), columns.index(new)
            order[here], order[there] = there, here
            layer.ReorderFields(order)
            layer.DeleteField(there)


def narrow_if_whole(source: dict[str, Any], column: str) -> None:
    """Makes a column of decimals an integer one again, if that loses nothing."""
    with opened(source, update=True) as (dataset, layer):
        index, name = layer.GetLayerDefn().GetFieldIndex(column), quote(column)
        query = f"SELECT COUNT(*) FROM {quote(layer.GetName())} WHERE {name} != CAST({name} AS INTEGER)"
        if index >= 0 and not query_row(dataset, query)[0]:
            layer.AlterFieldDefn(index, ogr.FieldDefn(column, ogr.OFTInteger64), ogr.ALTER_TYPE_FLAG)


METHODS: list[Any] = [narrow_if_whole, replace_column, restore_names, write_view]
