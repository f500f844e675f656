"""Invents the island that the manual's maps and charts show, in the folder given."""

from __future__ import annotations

import csv
import os
import sys
from collections.abc import Iterable
from typing import Any

import numpy as np
from osgeo import gdal, ogr, osr

WEST, SOUTH, CELL, COLUMNS, ROWS = 470_000, 4_100_000, 100, 640, 480
USES = ["Forêt de chênes-lièges", "Irrigated orchards, vineyards and market gardens", "Pasture", "Olivar", "Built up"]
STARTS = ["São", "Città", "Vila", "Kõr", "Château", "Ås", "Peña", "Łęk"]
ENDS = ["brück", "mar", "verde", "d'Or", "holm"]

gdal.UseExceptions()
random = np.random.default_rng(7)
utm = osr.SpatialReference()
utm.ImportFromEPSG(32633)


def rough(steepness: float) -> Any:
    frequency = np.hypot(np.fft.fftfreq(ROWS)[:, None], np.fft.rfftfreq(COLUMNS)) + 0.004
    field = np.fft.irfft2(np.fft.rfft2(random.normal(size=(ROWS, COLUMNS))) / frequency**steepness)
    return (field - field.mean()) / field.std()


def write_raster(name: str, cells: Any, code: int) -> None:
    made = gdal.GetDriverByName("GTiff").Create(name, COLUMNS, ROWS, 1, code)
    made.SetGeoTransform([WEST, CELL, 0, SOUTH + ROWS * CELL, 0, -CELL])
    made.SetSpatialRef(utm)
    made.GetRasterBand(1).SetNoDataValue(-9999)
    made.GetRasterBand(1).WriteArray(np.where(heights > 0, cells, -9999))


def write_layer(name: str, fields: dict[str, int], rows: Iterable[tuple[Any, ...]]) -> None:
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(f"{name}.gpkg")
    layer = dataset.CreateLayer(name, utm)
    for field, code in fields.items():
        layer.CreateField(ogr.FieldDefn(field, code))
    layer.StartTransaction()
    for shape, *values in rows:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(shape)
        for field, value in zip(fields, values):
            feature[field] = value
        layer.CreateFeature(feature)
    layer.CommitTransaction()


def hexagon(x: float, y: float, side: float) -> Any:
    corners = (f"{x + side * np.sin(turn)} {y + side * np.cos(turn)}" for turn in np.arange(7) % 6 * np.pi / 3)
    return ogr.CreateGeometryFromWkt(f"POLYGON(({','.join(corners)}))")


def at(cells: Any, x: float, y: float) -> float:
    return float(cells[min(ROWS - 1, int(ROWS - (y - SOUTH) / CELL)), int((x - WEST) / CELL)])


def sometimes(value: Any) -> Any:
    return None if random.random() < 0.02 else value


os.chdir(sys.argv[1])
down, across = np.mgrid[-1 : 1 : ROWS * 1j, -1 : 1 : COLUMNS * 1j]
heights = 1000 - 1400 * np.hypot(across, down) ** 1.5 + 210 * rough(2.2)
wealth, trend = rough(2.4), rough(2.2)
write_raster("elevation.tif", heights, gdal.GDT_Float32)
write_raster("rainfall.tif", 520 + heights * 0.4 + 110 * wealth, gdal.GDT_Float32)

lattice = [(WEST + 866 * (i + j % 2 / 2), SOUTH + 750 * j) for i in range(1, 73) for j in range(1, 64)]
land = [spot for spot in lattice if at(heights, *spot) > 0]
write_layer(
    "districts",
    {"income": ogr.OFTInteger, "change": ogr.OFTReal, "land_use": ogr.OFTString, "height": ogr.OFTReal},
    (
        (
            hexagon(*spot, 500),
            410_000
            if number == 900
            else sometimes(round(24_000 * np.exp(0.3 * at(wealth, *spot) + random.normal(0, 0.08)), -1)),
            sometimes(round(4 * at(trend, *spot) + random.normal(), 1)),
            sometimes(USES[int(np.clip(2.5 + at(trend, *spot) + random.normal(0, 0.3), 0, 4))]),
            round(at(heights, *spot)),
        )
        for number, spot in enumerate(land)
    ),
)
write_layer(
    "towns",
    {"name": ogr.OFTString, "population": ogr.OFTInteger},
    (
        (
            ogr.CreateGeometryFromWkt("POINT({} {})".format(*land[place])),
            f"{STARTS[number % 8]}{ENDS[number // 8]}",
            {0: 240_000, 1: None}.get(number, int(random.lognormal(9, 1))),
        )
        for number, place in enumerate(random.choice(len(land), 40, replace=False))
    ),
)
with open("gauges.csv", "w", encoding="utf-8", newline="") as file:
    table = csv.writer(file)
    table.writerow(["date", "gauge", "flow"])
    for base, gauge in ((12, "Río Añil"), (5, "Kõrbrück, below the old mill weir")):
        for day in range(730):
            flow = base * np.exp(0.6 * np.cos(day / 58.1) + random.normal(0, 0.07))
            table.writerow(
                [
                    np.datetime64("2023-01-01") + np.timedelta64(day, "D"),
                    gauge,
                    "" if 400 < day < 430 else round(flow, 2),
                ]
            )
