"""Writes catalog/fixtures, the invented data that examples run on. Run it with QGIS's Python."""

from __future__ import annotations

import json
import math
import random
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr, osr

gdal.UseExceptions()
FOLDER = Path(__file__).resolve().parent.parent / "catalog" / "fixtures"
WEST, SOUTH = 500000, 5000000
UTM = osr.SpatialReference()
UTM.ImportFromEPSG(32633)
Points = Sequence[Sequence[float]]
Row = tuple[str, dict[str, Any]]
dice = random.Random(7)


def path(points: Points) -> str:
    return "(" + ",".join(" ".join(f"{v:.2f}" for v in (WEST + x, SOUTH + y, *rest)) for x, y, *rest in points) + ")"


def rings(*outlines: Points) -> str:
    return "(" + ",".join(path([*ring, ring[0]]) for ring in outlines) + ")"


def box(x0: float, y0: float, x1: float, y1: float) -> Points:
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]


def disc(x: float, y: float, radius: float) -> Points:
    return [(x + radius * math.cos(i * math.pi / 12), y + radius * math.sin(i * math.pi / 12)) for i in range(24)]


def height(x: Any, y: Any) -> Any:
    return 100 + 0.04 * y + 0.1 * abs(x - 303) + 25 * np.exp(-((x - 480) ** 2 + (y - 400) ** 2) / 9000)


def write_vector(name: str, rows: list[Row], epsg: int = 32633) -> None:
    (FOLDER / name).unlink(missing_ok=True)
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(epsg)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    source = ogr.GetDriverByName("GPKG" if name.endswith("gpkg") else "GeoJSON").CreateDataSource(str(FOLDER / name))
    layer = source.CreateLayer(Path(name).stem, crs, ogr.CreateGeometryFromWkt(rows[0][0]).GetGeometryType())
    types = {int: ogr.OFTInteger, float: ogr.OFTReal, str: ogr.OFTString}
    for field, value in {"id": 1, **rows[0][1]}.items():
        layer.CreateField(ogr.FieldDefn(field, types[type(value)]))
    for number, (wkt, values) in enumerate(rows, 1):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
        for field, value in {"id": number, **values}.items():
            feature.SetField(field, value)
        layer.CreateFeature(feature)


def write_polygons() -> None:
    corners = [(x, y) for y in (0, 300) for x in (0, 200, 400)]
    uses = ["forest", "forest", "arable", "pasture", "arable", "arable"]
    parcels = [
        (
            "POLYGON" + rings(box(x, y, x + 200, y + 300)),
            {"name": f"Parcel {i + 1}", "landuse": uses[i], "value": 120.5 + 37 * i, "owner_id": i % 3 + 1},
        )
        for i, (x, y) in enumerate(corners)
    ]
    write_vector("parcels.geojson", list(parcels))
    zones = [
        rings([(40, 60), (280, 50), (270, 160), (160, 170), (150, 340), (50, 330)]),
        rings([(220, 100), (430, 80), (450, 260), (240, 280)]),
        rings(box(260, 350, 560, 570), box(300, 480, 350, 530)),
    ]
    write_vector("zones.geojson", [("POLYGON" + z, {"name": "ABC"[i], "rank": i + 1}) for i, z in enumerate(zones)])
    write_vector("site.geojson", [("POLYGON" + rings(box(150, 150, 450, 450)), {"name": "Site"})])
    values = {"tags": "a,b", "hstore": '"soil"=>"sand","use"=>"grazing"'}
    islands = [(f"MULTIPOLYGON({rings(disc(150, y, 80))},{rings(disc(420, y, 45))})", y) for y in (140, 440)]
    write_vector("islands.geojson", [(wkt, {"name": f"Group {y}", **values}) for wkt, y in islands])
    faults = [
        rings(box(0, 0, 100, 100)),
        rings(box(95, 0, 200, 100)),
        rings([(0, 100), (40, 100), (50, 104), (60, 100), (200, 100), (200, 200), (0, 200)]),
        rings(box(200, 0, 202, 200)),
        rings([(250, 0), (350, 0), (350, 100), (302, 100), (300, 190), (298, 100), (250, 100)]),
        rings(box(400, 0, 500, 100), box(440, 40, 450, 50)),
        rings([(0, 250), (100, 250), (100, 250), (100, 350), (0, 350)]),
        rings(box(150, 250, 200, 300)) + "," + rings(box(220, 250, 270, 300)),
        rings(box(400, 250, 500, 350)),
        rings(box(400, 250, 500, 350)),
        rings([(0, 400), (100, 500), (100, 400), (0, 500)]),
    ]
    write_vector("messy.geojson", [(f"MULTIPOLYGON({fault})", {}) for fault in faults])


def write_points() -> None:
    spots = [(dice.uniform(20, 580), dice.uniform(20, 580), round(dice.uniform(5, 60), 1)) for _ in range(30)]
    wells: list[Row] = []
    for i, (x, y, depth) in enumerate(spots):
        values = {"name": f"W{i + 1}", "type": ["bore", "dug", "spring"][i % 3], "depth": depth}
        values |= {"height": round(float(height(x, y)), 2), "seq": i + 1, "time": f"2024-05-{i + 1:02}T08:00:00"}
        values |= {"parcel_id": 1 + int(x // 200) + 3 * int(y // 300), "depth_text": str(depth)}
        wells.append(("POINT" + path([(x, y)]), values))
    write_vector("wells.geojson", wells)
    soundings = [("POINT ZM" + path([(x, y, height(x, y), d)]), {"depth": d}) for x, y, d in spots]
    write_vector("soundings.gpkg", list(soundings))
    junctions = [(75, 75), (525, 225), (225, 525), (375, 375)]
    write_vector("depots.geojson", [("POINT" + path([p]), {"name": f"D{i + 1}"}) for i, p in enumerate(junctions)])
    towns = [("POINT(15.001 45.154)", 900), ("POINT(15.004 45.156)", 12000), ("POINT(15.006 45.1545)", 5400)]
    write_vector("towns.geojson", [(p, {"name": f"T{i + 1}", "people": n}) for i, (p, n) in enumerate(towns)], 4326)


def write_lines() -> None:
    stops = [75, 225, 375, 525]
    links = [[(a, b), (a + 150, b)] for a in stops[:3] for b in stops]
    links += [[(y, x) for x, y in link] for link in links]
    roads = [("LINESTRING" + path(s), {"name": f"R{i // 3}", "speed": 30 + i % 3 * 20}) for i, s in enumerate(links)]
    write_vector("roads.geojson", list(roads))
    course = [(303 + 14 * math.sin(y / 35), y) for y in range(590, 0, -20)]
    write_vector("river.geojson", [("LINESTRING" + path(p), {"name": "River"}) for p in (course[:16], course[15:])])
    levels = [[(x, 60 + 115 * i - 0.15 * abs(x - 300)) for x in range(10, 600, 58)] for i in range(5)]
    write_vector("contours.geojson", [("LINESTRING" + path(p), {"elev": 110 + 5 * i}) for i, p in enumerate(levels)])
    tracks = [[(x, y + x % 140 / 2, height(x, y), 5 + x / 20) for x in range(50, 560, 70)] for y in (120, 420)]
    write_vector("tracks.gpkg", [("LINESTRING ZM" + path(track), {}) for track in tracks])


def write_raster(name: str, bands: list[Any], kind: int, nodata: float | None = None, west: int = WEST) -> None:
    size = bands[0].shape[0]
    raster = gdal.GetDriverByName("GTiff").Create(str(FOLDER / name), size, size, len(bands), kind, ["COMPRESS=LZW"])
    raster.SetGeoTransform((west, 600 / size, 0, SOUTH + 600, 0, -600 / size))
    raster.SetSpatialRef(UTM)
    if name == "landcover.tif":
        colours = gdal.ColorTable()
        for code, colour in enumerate([(0, 0, 0), (40, 90, 200), (30, 120, 50), (210, 200, 90), (170, 60, 50)]):
            colours.SetColorEntry(code, colour)
        raster.GetRasterBand(1).SetColorTable(colours)
    for number, values in enumerate(bands, 1):
        if nodata is not None:
            raster.GetRasterBand(number).SetNoDataValue(nodata)
        raster.GetRasterBand(number).WriteArray(values)


def write_rasters() -> None:
    x, y = np.meshgrid(np.arange(5, 600, 10), np.arange(595, 0, -10))
    noise = np.random.default_rng(7)
    dem = height(x, y) + noise.normal(0, 0.05, x.shape)
    blobs = (np.hypot(x - 150, y - 420) < 70) | (np.hypot(x - 430, y - 160) < 50)
    surfaces = {
        "dem": dem,
        "dem2": dem + 1.5 * np.sin(x / 90) * np.cos(y / 70),
        "holes": np.where((np.hypot(x - 150, y - 420) < 25) | (np.hypot(x - 430, y - 160) < 18), -9999, dem),
        "rain": 600 + 0.5 * x + 80 * np.sin(y / 110),
        "friction": 3 + 2 * np.sin(x / 80) * np.cos(y / 95),
    }
    for name, values in surfaces.items():
        write_raster(f"{name}.tif", [values], gdal.GDT_Float32, -9999)
    write_raster("east.tif", [height(x + 600, y)], gdal.GDT_Float32, -9999, WEST + 600)
    cover = np.digitize(np.sin(x / 70) + np.cos(y / 85), [-0.8, 0, 0.8]) + 1
    cover = np.where(noise.random(x.shape) < 0.02, noise.integers(1, 5, x.shape), cover)
    write_raster("landcover.tif", [cover], gdal.GDT_Byte, 0)
    write_raster("districts.tif", [1 + x // 200 + 3 * (y // 300)], gdal.GDT_Int16, -1)
    write_raster("mask.tif", [blobs.astype(int)], gdal.GDT_Byte, 0)
    write_raster("streams.tif", [(x == 305).astype(int)], gdal.GDT_Byte, 0)
    spectra = {
        "blue": [70, 30, 50, 110],
        "green": [55, 60, 80, 115],
        "red": [35, 28, 90, 130],
        "nir": [18, 190, 150, 120],
        "swir1": [14, 85, 140, 160],
        "swir2": [12, 40, 100, 150],
    }
    scene = {name: np.array(levels)[cover - 1] + noise.integers(-9, 10, x.shape) for name, levels in spectra.items()}
    for name, values in scene.items():
        write_raster(f"{name}.tif", [values], gdal.GDT_Byte)
    write_raster("rgb.tif", [scene["red"], scene["green"], scene["blue"]], gdal.GDT_Byte)
    write_raster("pan.tif", [np.kron((scene["red"] + scene["green"]) // 2, np.ones((2, 2)))], gdal.GDT_Byte)


def write_series() -> None:
    x, y = np.meshgrid(np.arange(15, 600, 30), np.arange(585, 0, -30))
    noise = np.random.default_rng(7)
    months = [60 + 30 * np.cos(n * np.pi / 6) + y / 20 + n * (x - 200) / 300 for n in range(24)]
    write_raster("monthly.tif", [(month + noise.normal(0, 3, x.shape)).round(1) for month in months], gdal.GDT_Float32)
    with gdal.Open(str(FOLDER / "monthly.tif"), gdal.GA_Update) as raster:
        for n in range(24):
            raster.GetRasterBand(n + 1).SetDescription(f"{2022 + n // 12}-{n % 12 + 1:02}")


def write_cloud(name: str, rise: float) -> None:
    rows = ["X,Y,Z,Classification,Intensity,ReturnNumber,NumberOfReturns"]
    for i in range(3600):
        x, y, tree = i % 60 * 10 + dice.uniform(1, 9), i // 60 * 10 + dice.uniform(1, 9), dice.random() < 0.2
        z = height(x, y) + rise + (dice.uniform(6, 20) if tree else 0)
        rows.append(f"{WEST + x:.2f},{SOUTH + y:.2f},{z:.2f},{5 if tree else 2},{dice.randint(20, 200)},1,1")
    with tempfile.TemporaryDirectory() as scratch:
        text = Path(scratch, "points.csv")
        text.write_text("\n".join(rows) + "\n")
        writer = {"type": "writers.las", "filename": str(FOLDER / name), "a_srs": "EPSG:32633", "dataformat_id": 0}
        pipeline = json.dumps([str(text), {**writer, "minor_version": 2}])
        subprocess.run(["pdal", "pipeline", "--stdin"], input=pipeline, text=True, check=True)


def write_mesh() -> None:
    nodes = [(x, y) for y in range(0, 601, 100) for x in range(0, 601, 100)]
    corners = [row * 7 + column + 1 for row in range(6) for column in range(6)]
    faces = [face for n in corners for face in ((n, n + 1, n + 8), (n, n + 8, n + 7))]
    lines = ["MESH2D", *(f"E3T {i} {a} {b} {c} 1" for i, (a, b, c) in enumerate(faces, 1))]
    lines += [f"ND {i} {WEST + x} {SOUTH + y} {height(x, y):.2f}" for i, (x, y) in enumerate(nodes, 1)]
    (FOLDER / "mesh.2dm").write_text("\n".join(lines) + "\n")
    (FOLDER / "mesh.prj").write_text(UTM.ExportToWkt())


def write_tables() -> None:
    (FOLDER / "owners.csv").write_text("owner_id,owner,income\n1,Council,52000\n2,Trust,31000\n3,Estate,87000\n")
    gauges = [f"G{i},{WEST + 110 * i},{SOUTH + 70 + i % 3 * 190},{600 + 35.5 * i}\n" for i in range(1, 5)]
    (FOLDER / "gauges.csv").write_text("name,x,y,rain\n" + "".join(gauges))
    (FOLDER / "ranges.csv").write_text("min,max,class\n0,120,1\n120,135,2\n135,500,3\n")


if __name__ == "__main__":
    for write in (write_polygons, write_points, write_lines, write_rasters, write_series, write_mesh, write_tables):
        write()
    write_cloud("cloud.las", 0)
    write_cloud("cloud2.las", 0.5)
