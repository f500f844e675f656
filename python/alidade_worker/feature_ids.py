"""A GeoJSON feature may have an id beside its properties. GDAL makes a row number of it, which QGIS does not carry."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from osgeo import gdal


def _opened(path: str) -> Any:
    return gdal.OpenEx(path, gdal.OF_VECTOR, allowed_drivers=["GeoJSON"], open_options=["NATIVE_DATA=YES"])


def _as_written(dataset: Any) -> Iterator[dict[str, Any]]:
    return (json.loads(feature.GetNativeData() or "{}") for feature in dataset.GetLayer(0))


def find_feature_ids(path: str) -> dict[str, Any] | None:
    """The column that holds the ids, or else a name for one; None if the first feature has no id."""
    dataset = _opened(path)
    columns = [field.GetName() for field in dataset.GetLayer(0).schema]
    mirrors, has_own_id = None, False
    for feature in _as_written(dataset):
        if mirrors is None and feature.get("id") is None:
            return None
        properties = feature.get("properties") or {}
        mirrors = [
            name for name in (columns if mirrors is None else mirrors) if properties.get(name) == feature.get("id")
        ]
        has_own_id |= "id" in properties
    if mirrors is None:
        return None
    if mirrors:
        return {"column": mirrors[0], "held": "as_property"}
    if "id" in columns and not has_own_id:
        return {"column": "id", "held": "as_column"}
    taken = {name.lower() for name in columns}
    names = ("id", "feature_id", *(f"feature_id_{copy}" for copy in range(2, len(taken) + 3)))
    return {"column": next(name for name in names if name not in taken), "held": None}


def copy_with_ids(path: str, output: str, column: str) -> None:
    dataset = _opened(path)
    members = json.loads(dataset.GetLayer(0).GetMetadataItem("NATIVE_DATA", "NATIVE_DATA") or "{}")
    with open(output, "w", encoding="utf-8") as copy:
        copy.write(json.dumps({**members, "type": "FeatureCollection"})[:-1] + ', "features": [')
        for at, feature in enumerate(_as_written(dataset)):
            feature["properties"] = {column: feature.pop("id", None), **(feature.get("properties") or {})}
            copy.write(("," if at else "") + json.dumps(feature) + "\n")
        copy.write("]}")


METHODS: list[Any] = [copy_with_ids, find_feature_ids]
