"""How far water runs from each cell to the DEM's edge, or to each cell from its farthest source."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
from osgeo import gdal

from ..drainage import Drainage
from ..gdal_calls import close
from ..grids.views import CREATION
from .remarks import figure

NODATA = -9999


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    flow = Drainage(parameters["DEM"], os.path.dirname(parameters["OUTPUT"]))
    metres = flow.metres_upstream() if parameters["DIRECTION"] == "upstream" else flow.metres_downstream()
    output = gdal.GetDriverByName("GTiff").Create(
        parameters["OUTPUT"], *flow.shape[::-1], 1, gdal.GDT_Float32, CREATION
    )
    output.SetGeoTransform(flow.grid.GetGeoTransform())
    output.SetSpatialRef(flow.grid.GetSpatialRef())
    output.GetRasterBand(1).SetNoDataValue(NODATA)
    output.GetRasterBand(1).WriteArray(np.where(flow.valid, metres, NODATA).reshape(flow.shape))
    close(output)
    summary = f"The longest flow path within the DEM runs {figure(metres.max())} m, in steps from cell to cell."
    return {"longest_m": metres.max(), "summary": summary}
