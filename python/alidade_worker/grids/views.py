"""Virtual rasters that restate a file's cells without copying them, and writers that lay cells on a given grid."""

from __future__ import annotations

import os
from typing import Any
from xml.etree import ElementTree

import numpy as np
from osgeo import gdal

from ..crs import reference
from ..rasters import strips

CREATION = ["BIGTIFF=IF_SAFER"]


def _like(driver: str, path: str, model: Any, size: list[int], bands: list[int], cell_type: str | None = None) -> Any:
    """An empty raster with what `model` says of its place and of these bands."""
    first = model.GetRasterBand(bands[0])
    code = gdal.GetDataTypeByName(cell_type) if cell_type else first.DataType
    made = gdal.GetDriverByName(driver).Create(path, *size, len(bands), code, CREATION if driver == "GTiff" else [])
    if model.GetGeoTransform(can_return_null=True):
        made.SetGeoTransform(model.GetGeoTransform())
    if model.GetSpatialRef():
        made.SetSpatialRef(model.GetSpatialRef())
    made.SetMetadata({key: value for key, value in model.GetMetadata().items() if key != "AREA_OR_POINT"})
    for number, own in enumerate(bands, 1):
        _describe_like(made.GetRasterBand(number), model.GetRasterBand(own))
    return made


def _describe_like(band: Any, model: Any) -> None:
    if model.GetColorTable() and (band.GetDataset().GetDriver().ShortName == "VRT" or band.DataType <= gdal.GDT_UInt16):
        band.SetColorTable(model.GetColorTable())
    elif model.GetColorInterpretation() > gdal.GCI_PaletteIndex:
        band.SetColorInterpretation(model.GetColorInterpretation())
    for name in ("NoDataValue", "Description", "UnitType", "Scale", "Offset"):
        if getattr(model, f"Get{name}")() not in (None, ""):
            getattr(band, f"Set{name}")(getattr(model, f"Get{name}")())
    if model.GetCategoryNames():
        band.SetCategoryNames(model.GetCategoryNames())
    band.SetMetadata({key: value for key, value in model.GetMetadata().items() if not key.startswith("STATISTICS_")})


def _add_source(band: Any, path: str, number: int, how: dict[str, Any], rectangles: list[list[int]]) -> None:
    source = ElementTree.Element("ComplexSource" if how else "SimpleSource")
    ElementTree.SubElement(source, "SourceFilename", relativeToVRT="0").text = path
    for tag, value in {"SourceBand": number, **how}.items():
        ElementTree.SubElement(source, tag).text = str(value)
    for tag, rectangle in zip(("SrcRect", "DstRect"), rectangles):
        ElementTree.SubElement(source, tag, dict(zip(("xOff", "yOff", "xSize", "ySize"), map(str, rectangle))))
    band.SetMetadataItem("source", ElementTree.tostring(source, encoding="unicode"), "new_vrt_sources")


def restate_cells(
    path: str, output: str, cell_type: str, nodata: float | str | None, gaps: float | str | None, scaled: bool
) -> None:
    """A view in which `nodata` stands wherever the mask, or else the value `gaps`, says that there is none."""
    source = gdal.Open(path)
    size, numbers = [source.RasterXSize, source.RasterYSize], list(range(1, source.RasterCount + 1))
    view = _like("VRT", output, source, size, numbers, cell_type)
    for number in numbers:
        band, own = view.GetRasterBand(number), source.GetRasterBand(number)
        how: dict[str, Any] = {}
        if gaps is None and own.GetMaskFlags() & gdal.GMF_PER_DATASET:
            how["UseMaskBand"] = "true"
        elif gaps is not None or own.GetNoDataValue() is not None:
            how["NODATA"] = own.GetNoDataValue() if gaps is None else gaps
        if scaled:
            how.update(ScaleOffset=repr(own.GetOffset() or 0), ScaleRatio=repr(own.GetScale() or 1))
            band.SetScale(1)
            band.SetOffset(0)
        if own.GetColorInterpretation() == gdal.GCI_AlphaBand:
            band.SetColorInterpretation(gdal.GCI_Undefined)
        band.DeleteNoDataValue() if nodata is None else band.SetNoDataValue(float(nodata))
        _add_source(band, path, number, how, [[0, 0, *size]] * 2)
    view.FlushCache()


def place_cells(path: str, output: str, transform: list[float], crs: str | None, windows: list[list[int]]) -> None:
    """A view of windows (column, row, width, height) of a raster, side by side, at another place."""
    source = gdal.Open(path)
    numbers = list(range(1, source.RasterCount + 1))
    view = _like("VRT", output, source, [sum(window[2] for window in windows), windows[0][3]], numbers)
    view.SetGeoTransform(transform)
    if crs:
        view.SetSpatialRef(reference(crs))
    for number in numbers:
        left = 0
        for window in windows:
            _add_source(view.GetRasterBand(number), path, number, {}, [window, [left, 0, *window[2:]]])
            left += window[2]
    view.FlushCache()


def lay_on_grid(path: str, output: str, transform: list[float], size: list[int]) -> None:
    """Copies each cell of a grid from the cell at its centre. gdalwarp's own grids are always north-up."""
    source = gdal.Open(path)
    laid = _like("GTiff", output, source, size, list(range(1, source.RasterCount + 1)))
    laid.SetGeoTransform(transform)
    gdal.Warp(laid, source, errorThreshold=0, warpOptions=["INIT_DEST=NO_DATA"] if _nodata(source) is not None else [])
    laid.FlushCache()


def _nodata(dataset: Any) -> float | None:
    return dataset.GetRasterBand(1).GetNoDataValue()


def paste_tile(path: str, window: list[int], output: str, at: list[int], whole: dict[str, Any]) -> None:
    """Writes a window of a tile into the raster `output`, which the first tile creates on the grid `whole`."""
    tile = gdal.Open(path)
    numbers = list(range(1, tile.RasterCount + 1))
    if not os.path.exists(output):
        made = _like("GTiff", output, tile, [whole["width"], whole["height"]], numbers)
        made.SetGeoTransform(whole["transform"])
        made.SetSpatialRef(reference(whole["crs"]))
        del made
    target = gdal.Open(output, gdal.GA_Update)
    for number in numbers:
        own, band = tile.GetRasterBand(number), target.GetRasterBand(number)
        cells, gap = own.ReadAsArray(*window), band.GetNoDataValue()
        band.WriteArray(cells if gap is None else np.where(own.GetMaskBand().ReadAsArray(*window), cells, gap), *at)
    target.FlushCache()


def add_rasters(paths: list[str], output: str) -> None:
    """The sum of one-band rasters of one grid, in double precision."""
    sources = [gdal.Open(path) for path in paths]
    first = sources[0]
    total = _like("GTiff", output, first, [first.RasterXSize, first.RasterYSize], [1], "Float64")
    top = 0
    for parts in zip(*(strips(source.GetRasterBand(1)) for source in sources)):
        cells = np.sum([values for values, _ in parts], axis=0, dtype="float64")
        total.GetRasterBand(1).WriteArray(np.where(parts[0][1], cells, _nodata(first)), 0, top)
        top += len(cells)
    total.FlushCache()


def copy_palette(path: str, model: str) -> None:
    result, source = gdal.Open(path, gdal.GA_Update), gdal.Open(model)
    result.GetRasterBand(1).SetColorTable(source.GetRasterBand(1).GetColorTable())
    result.FlushCache()


METHODS: list[Any] = [add_rasters, copy_palette, lay_on_grid, paste_tile, place_cells, restate_cells]
