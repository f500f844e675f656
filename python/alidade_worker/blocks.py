"""How a raster's cells are stored, and so in what order many bands can be read with nothing decoded twice."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree

from osgeo import gdal

from .netcdf import bands_per_chunk

# Column, row, width, height.
Window = tuple[int, int, int, int]
SPARE_CACHE_BYTES = 16 << 20


@dataclass
class Layout:
    size: tuple[int, int]
    block: tuple[int, int]
    # How many bands one block holds.
    bands: int
    cell_bytes: int

    @contextmanager
    def reading(self, values: int) -> Iterator[list[Window]]:
        """Windows of whole blocks, each of about `values` cells over the bands that are stored together."""
        (width, height), (across, down) = self.size, self.block
        blocks = max(1, values // (self.bands * across * down))
        wide = min(width, blocks * across)
        tall = min(height, max(1, blocks // -(-width // across)) * down)
        corners = [(left, top) for top in range(0, height, tall) for left in range(0, width, wide)]
        # No block is wanted again after its window, and GDAL would keep them all.
        before = gdal.GetCacheMax()
        gdal.SetCacheMax(min(before, SPARE_CACHE_BYTES + 2 * wide * tall * self.bands * self.cell_bytes))
        try:
            yield [(left, top, min(wide, width - left), min(tall, height - top)) for left, top in corners]
        finally:
            gdal.SetCacheMax(before)


def _behind(dataset: Any) -> Any:
    """The file that a view shows."""
    source = dataset.GetRasterBand(1).GetMetadataItem("source_0", "vrt_sources")
    name = ElementTree.fromstring(source).find("SourceFilename") if source else None
    if name is None or not name.text:
        return dataset
    folder = os.path.dirname(dataset.GetDescription()) if name.get("relativeToVRT") == "1" else ""
    return _behind(gdal.Open(os.path.join(folder, name.text)))


def layout_of(dataset: Any) -> Layout:
    stored = _behind(dataset)
    band = stored.GetRasterBand(1)
    if stored.GetDriver().ShortName == "netCDF":
        bands = bands_per_chunk(stored.GetDescription(), band.GetMetadataItem("NETCDF_VARNAME"))
    else:
        bands = stored.RasterCount if stored.GetMetadataItem("INTERLEAVE", "IMAGE_STRUCTURE") == "PIXEL" else 1
    size = dataset.RasterXSize, dataset.RasterYSize
    return Layout(size, tuple(band.GetBlockSize()), bands, gdal.GetDataTypeSize(band.DataType) // 8)
