"""Prints what the comparison of twins says of true twins, and of ones spoilt on purpose."""

import json
import sys
import tempfile
from pathlib import Path

from osgeo import gdal

sys.path.insert(0, f"{sys.argv[1]}/python")
from alidade_worker.twins_compare import compare_twin
from alidade_worker.twins_frame import twin_frames
from alidade_worker.twins_store import store_twin

gdal.UseExceptions()
FIXTURES, WORK = Path(sys.argv[1], "catalog", "fixtures"), Path(sys.argv[2])
FRAMES = twin_frames(str(FIXTURES))
MOVING = ["degrees", "feet", "mercator", "across_180"]


def problems(name, path, form="home"):
    base, twin = ({"files": {"OUTPUT": str(file)}, "values": {}} for file in (FIXTURES / name, path))
    said = compare_twin([base], twin, FRAMES.get(form, FRAMES["home"]), [str(FIXTURES / name)], [], False)
    return said["differences"] + said["traces"]


def stored(name, form):
    folder = tempfile.mkdtemp(dir=WORK)
    return Path(folder, store_twin(str(FIXTURES / name), folder, form, FRAMES.get(form, FRAMES["home"]))["name"])


def edited(name, edit):
    layer = json.loads((FIXTURES / name).read_text())
    for row in layer["features"]:
        edit(row["properties"], row["geometry"]["coordinates"], layer["features"])
    path = Path(tempfile.mkdtemp(dir=WORK), name)
    path.write_text(json.dumps(layer))
    return problems(name, path)


def lengthen(_, line, __):
    line[-1] = [start + (end - start) * 1.005 for start, end in zip(line[0], line[-1])]


def swap(values, _, rows):
    first = rows[0]["properties"]
    values["depth"], first["depth"] = first["depth"], values["depth"]


def mirrored():
    with gdal.Translate(str(WORK / "mirrored.tif"), str(FIXTURES / "dem.tif")) as copy:
        copy.WriteArray(copy.ReadAsArray()[:, ::-1].copy())
    return problems("dem.tif", WORK / "mirrored.tif")


def cut():
    gdal.VectorTranslate(str(WORK / "cut.gpkg"), str(stored("site.geojson", "across_180")), options="-wrapdateline")
    with gdal.OpenEx(str(WORK / "cut.gpkg")) as data:
        row = data.GetLayer().GetNextFeature()
        assert row.GetGeometryRef().GetGeometryName() == "MULTIPOLYGON"
    return problems("site.geojson", WORK / "cut.gpkg", "across_180")


FORMS = {
    "holes.tif": [*MOVING, "south_up", "rotated", "oblong", "masked", "packed"],
    "zones.geojson": [*MOVING, "fid", "nulls", "z_and_m"],
}
found = {
    "twins": {f"{name} {form}": problems(name, stored(name, form), form) for name in FORMS for form in FORMS[name]},
    "cut": cut(),
    "mirrored": mirrored(),
    "longer": edited("roads.geojson", lengthen),
    "scaled": edited("wells.geojson", lambda values, *_: values.update(depth=values["depth"] * 1.005)),
    "swapped": edited("wells.geojson", swap),
    "traced": edited("wells.geojson", lambda values, *_: values.update(alidade_row=1)),
}
print(json.dumps(found))
