export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Skipped altogether, so that "points to a line" still pairs "to" with "line". */
export const ARTICLES = wordSet("a an the my our your their its this that these those some");

/** Worth nothing alone, but they give a neighbouring word its part in the job. */
export const LINKS = wordSet("of and or in on at to into from by for with as");

/** The grammar and courtesies of a question. Words such as "above", "between", "each" and "same" do count. */
export const FILLERS = wordSet(`
  i we me us you he she they them it there here am is are was were be been being do does did doing done have has had
  having can could would should will shall may might must s t m d re ve ll don doesn didn isn so but if then than
  because however also just very really quite too about how what which who why whether
  want wants wanted need needs needed like please thanks thank hi hello help try trying tried attempting know wondering
  possible way ways anyone someone somehow something anything idea ideas suggestion suggestions question problem issue
  able achieve accomplish currently basically actually seem seems use using used get gets getting got
  tool tools plugin software gis qgis pyqgis arcgis arcmap desktop python script e g etc
`);

/** People name their file's format whatever the job, so it is weak evidence. */
export const FORMATS = wordSet(`
  shapefile shapefiles shp geojson json geopackage gpkg kml kmz geodatabase gdb csv excel xlsx geotiff tiff tif netcdf
  file files layer layers dataset datasets data
`);
