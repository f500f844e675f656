import { program } from "./gdal.js";

const PRELUDE = `
import os, sys, json
import numpy as np
from osgeo import gdal, ogr, osr
from pyproj import Geod
gdal.UseExceptions()
os.chdir(sys.argv[1])
geod = Geod(ellps="WGS84")
X, Y = 500000, 5000000

def tif(name, cells, transform=None, epsg=32633, nodata=None, options=()):
    cells = np.asarray(cells)
    cells = cells.reshape(-1, *cells.shape[-2:])
    code = gdal.GetDataTypeByName({"uint8": "Byte"}.get(cells.dtype.name, cells.dtype.name))
    made = gdal.GetDriverByName("GTiff").Create(name, cells.shape[2], cells.shape[1], len(cells), code, list(options))
    made.SetGeoTransform(transform or (X, 10, 0, Y + 10 * cells.shape[1], 0, -10))
    made.SetProjection(f"EPSG:{epsg}")
    for number, band in enumerate(cells, 1):
        made.GetRasterBand(number).WriteArray(band)
        if nodata is not None:
            made.GetRasterBand(number).SetNoDataValue(nodata)
    made.FlushCache()
    return made

def cells(name):
    raster = gdal.Open(name)
    band = raster.GetRasterBand(1)
    return np.where(band.GetMaskBand().ReadAsArray() > 0, band.ReadAsArray().astype(float), np.nan)
`;

/** Runs Python with GDAL, numpy and pyproj in a folder, to make files or to work out what is right. Gives what it prints. */
export function python(folder, code) {
  const printed = program("python", "-c", `${PRELUDE}\n${code}`, folder).trim();
  return printed ? JSON.parse(printed.replaceAll("NaN", "null")) : undefined;
}

/** The area between two meridians and two parallels on WGS 84, in closed form. */
export function zoneArea(degreesWide, south, north) {
  const e = Math.sqrt(0.00669437999014);
  const q = (latitude) => {
    const sin = Math.sin((latitude * Math.PI) / 180);
    return sin / (1 - (e * sin) ** 2) + Math.atanh(e * sin) / e;
  };
  return ((6378137 ** 2 * (1 - e * e) * degreesWide * Math.PI) / 360) * (q(north) - q(south));
}

/** The text elements of an SVG, as an XML parser reads them. */
export function svgTexts(file) {
  const read = `import json, sys; from xml.etree import ElementTree
print(json.dumps(["".join(one.itertext()).strip() for one in ElementTree.parse(sys.argv[1]).iterfind(".//{*}text")]))`;
  return JSON.parse(program("python", "-c", read, file));
}
