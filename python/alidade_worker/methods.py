"""The methods that the server may call; src/worker/protocol.ts has their types."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import algorithms, compare, convert, crs, datasets, operations, preview, probes, rasters, registry, vectors

_FUNCTIONS: list[Callable[..., Any]] = [
    algorithms.parse_expression,
    algorithms.run_algorithm,
    compare.compare_keys,
    compare.count_matches,
    compare.count_outside,
    compare.first_difference,
    compare.measure_drift,
    compare.zone_coverage,
    convert.copy_vector,
    convert.edit_raster,
    convert.edit_table,
    convert.transform_columns,
    convert.translate_raster,
    convert.warp_raster,
    crs.datum_shift,
    crs.describe_crs,
    crs.placement,
    crs.transform_box,
    crs.transform_point,
    datasets.export_sheet,
    datasets.inspect,
    datasets.inspect_mesh,
    datasets.inspect_point_cloud,
    datasets.unzip,
    operations.run_own,
    *preview.METHODS,
    *probes.METHODS,
    rasters.range_without,
    registry.read_registry,
    vectors.column_summary,
    vectors.distinct_values,
]
METHODS = {function.__name__: function for function in _FUNCTIONS}
