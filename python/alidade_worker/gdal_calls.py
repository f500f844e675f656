"""Two calls that GDAL's bindings gained after 3.6, the version that Debian 12 has."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from osgeo import gdal


@contextmanager
def configured(**options: str) -> Iterator[None]:
    before = {name: gdal.GetThreadLocalConfigOption(name, None) for name in options}
    for name, value in options.items():
        gdal.SetThreadLocalConfigOption(name, value)
    try:
        yield
    finally:
        for name, value in before.items():
            gdal.SetThreadLocalConfigOption(name, value)


def close(dataset: Any) -> None:
    """Finishes the file now, whoever still holds the dataset."""
    if hasattr(dataset, "Close"):
        dataset.Close()
    else:
        type(dataset).__swig_destroy__(dataset)
