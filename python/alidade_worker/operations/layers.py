"""What our operations share: naming a layer, and copying one with new columns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from osgeo import gdal, ogr

from ..vectors import opened

KEY = "alidade_row"


def source(uri: str) -> dict[str, Any]:
    path, _, layer = uri.partition("|layername=")
    return {"path": path, "layer": layer or None}


def copy_with_columns(uri: str, output: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Copies a layer, adding one numeric column for each name, filled from `rows` in order."""
    with opened(source(uri)) as (dataset, layer):
        taken = {field.GetName().lower() for field in layer.schema} & {name.lower() for name in columns}
        if taken:
            raise ValueError(f"The input has a column {', '.join(sorted(taken))} already. Choose another name.")
        options = ["-f", "GPKG", "-unsetFid", "-lco", f"FID={KEY}", "-nlt", "PROMOTE_TO_MULTI", layer.GetName()]
        copy = gdal.VectorTranslate(output, dataset, options=options)
    target = copy.GetLayer(0)
    for name in columns:
        target.CreateField(ogr.FieldDefn(name, ogr.OFTReal))
    target.StartTransaction()
    for key, values in enumerate(rows, 1):
        feature = target.GetFeature(key)
        for name, value in zip(columns, values):
            feature[name] = None if value is None or value != value else float(value)
        target.SetFeature(feature)
    target.CommitTransaction()
    copy.FlushCache()
