"""Reads the bands that the door has planned for a series, in memory that does not grow with their number."""

from __future__ import annotations

import itertools
import math
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from osgeo import gdal

from ..blocks import Window, layout_of
from ..session import report_progress
from .new_rasters import NewRaster
from .remarks import plural, warn

# Values that are read at once, and that are held where a statistic needs each cell's whole series.
BATCH, CUBE = 1 << 20, 1 << 21
Steps = list[dict[str, Any]]


class Series:
    """Cells come as arrays of bands by cells, in order of time, with NaN for every gap."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        plan, paths = parameters["series"], parameters["INPUT"]
        self.periods, self.described, self.dated = plan["periods"], plan["described"], plan["dated"]
        self.folder = os.path.dirname(parameters["OUTPUT"])
        self.open = lru_cache(maxsize=2)(lambda index: gdal.Open(paths[index]))
        self.grid = gdal.Open(paths[0])
        types = {self.open(index).GetRasterBand(1).DataType for index in range(len(paths))}
        self.cell_type = "Float32" if types == {gdal.GDT_Float32} else "Float64"
        self.low, self.high = math.inf, -math.inf

    def _marked(self, cells: Any, nodata: float | None) -> tuple[Any, bool]:
        low, high = cells.min(), cells.max()
        with np.errstate(over="ignore"):
            mark = cells.dtype.type(np.nan if nodata is None else nodata)
        has_gaps = not (np.isfinite(low) and np.isfinite(high)) or bool(low <= mark <= high)
        if has_gaps:
            np.copyto(cells, np.nan, where=cells == mark)
            low, high = np.fmin.reduce(cells, None), np.fmax.reduce(cells, None)
            if np.isinf(low) or np.isinf(high):
                np.copyto(cells, np.nan, where=np.isinf(cells))
                low, high = np.fmin.reduce(cells, None), np.fmax.reduce(cells, None)
        self.low, self.high = float(np.fmin(self.low, low)), float(np.fmax(self.high, high))
        return cells, has_gaps

    def batches(self, window: Window, steps: Steps) -> Iterator[tuple[Any, bool]]:
        """A window's cells, a few bands at a time, and whether those may hold a gap."""
        most = max(1, BATCH // (window[2] * window[3]))
        for index, run in itertools.groupby(steps, lambda step: step["raster"]):
            raster, numbers = self.open(index), [step["band"] for step in run]
            nodata = raster.GetRasterBand(numbers[0]).GetNoDataValue()
            for start in range(0, len(numbers), most):
                some = numbers[start : start + most]
                cells = np.empty((len(some), window[3], window[2]), self.cell_type.lower())
                raster.ReadAsArray(*window, buf_obj=cells if len(some) > 1 else cells[0], band_list=some)
                yield self._marked(cells.reshape(len(some), -1), nodata)

    def cubes(self, window: Window, steps: Steps) -> Iterator[Any]:
        """A window's cells with all their bands, a few cells at a time."""
        count, most = window[2] * window[3], max(1, CUBE // len(steps))
        if count <= most:
            yield np.concatenate([cells for cells, _ in self.batches(window, steps)])
            return
        # A smaller window would split the file's blocks, and decode each many times; so the cells are sorted on disk.
        dtype, done = np.dtype(self.cell_type.lower()), 0
        with tempfile.TemporaryFile(dir=self.folder) as spill:
            for cells, _ in self.batches(window, steps):
                for start in range(0, count, most):
                    part = np.ascontiguousarray(cells[:, start : start + most])
                    spill.seek((start * len(steps) + done * part.shape[1]) * dtype.itemsize)
                    spill.write(part.data)
                done += len(cells)
            spill.seek(0)
            for start in range(0, count, most):
                data = spill.read(len(steps) * min(most, count - start) * dtype.itemsize)
                yield np.frombuffer(data, dtype).reshape(len(steps), -1)

    def windows(self, whole_series: bool = False) -> Iterator[Window]:
        """With `whole_series`, windows are kept small enough for `cubes` where the file's blocks allow."""
        layout = layout_of(self.grid)
        longest = max(len(period["steps"]) for period in self.periods)
        # Small windows would have each of many files opened again for each.
        one_file = all(step["raster"] == 0 for period in self.periods for step in period["steps"])
        values = CUBE * layout.bands // max(longest, layout.bands) if whole_series and one_file else BATCH
        with layout.reading(values) as windows:
            for done, window in enumerate(windows, 1):
                yield window
                if done * 100 // len(windows) > (done - 1) * 100 // len(windows):
                    report_progress(done * 100 // len(windows))

    def write(
        self,
        paths: Sequence[str | None],
        reduce: Callable[[Window, Steps], Sequence[Any]],
        cell_type: str,
        whole_series: bool = False,
    ) -> int:
        """
        Writes a band for each period to each path. `reduce` gives a window's values for each path, and last how many
        bands had a value in each cell. Returns the number of cells that had one in some of a period's bands only.
        """
        names = [period["name"] for period in self.periods]
        results = {at: NewRaster(path, self.grid, names, cell_type) for at, path in enumerate(paths) if path}
        for result in results.values():
            for band, period in zip(result.bands, self.periods):
                if "date" in period:
                    band.SetMetadata({"DATE": period["date"], "CALENDAR": period["steps"][0]["calendar"]})
        patchy = 0
        for window in self.windows(whole_series):
            lacking = np.zeros(window[2] * window[3], bool)
            for index, period in enumerate(self.periods):
                *values, counts = reduce(window, period["steps"])
                lacking |= (counts > 0) & (counts < len(period["steps"]))
                for at, result in results.items():
                    result.write(window, values[at], index)
            patchy += int(lacking.sum())
        for result in results.values():
            result.close()
        return patchy

    def write_by_cell(
        self, paths: Sequence[str | None], reduce: Callable[[Any, Steps], Sequence[Any]], cell_type: str
    ) -> int:
        """As `write`, where `reduce` takes whole series."""

        def of_window(window: Window, steps: Steps) -> Any:
            parts = [[*reduce(cube, steps), np.isfinite(cube).sum(0)] for cube in self.cubes(window, steps)]
            return np.concatenate(parts, axis=1)

        return self.write(paths, of_window, cell_type, whole_series=True)

    def values(self, summary: str) -> dict[str, Any]:
        """The door judges by `input_range` whether some of the cells were undeclared gaps."""
        count = sum(len(period["steps"]) for period in self.periods)
        return {"summary": summary, "bands_read": count, "input_range": [self.low, self.high]}

    def grouping(self) -> str:
        first, last = self.periods[0]["name"], self.periods[-1]["name"]
        return f", in {len(self.periods)} bands from {first} to {last}" if len(self.periods) > 1 else ""


def warn_of_gaps(cells: int, outcome: str) -> None:
    if cells:
        warn("GAPS_IN_SERIES", f"In {plural(cells, 'cell')}, some of the bands have no value; {outcome}.")
