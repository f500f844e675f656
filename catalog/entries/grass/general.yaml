version: 1
entries:
  - id: grass:m.cogo
    title: Survey bearings and distances to coordinates
    summary: Follows a text file of bearing-and-distance legs from a starting point and writes the x and y of each station as text, or works out the legs from a list of coordinates.
    distinguishes: Chains each leg onto the last, as in a deed or traverse; native:projectpointcartesian moves every point by its own single bearing and distance.
    usage: occasional
    use_when:
      - Plotting a property boundary from the metes and bounds in a deed.
      - Reducing a compass-and-tape traverse of a forest stand or a dig, or writing out the calls for known corners.
    verbs: [COGO, coordinate geometry, traverse, metes and bounds, quadrant bearings, deed calls]
    known_as:
      arcgis: [Traverse, COGO toolbar]
      other: [Azimuth and Distance plugin]
    requests:
      - Turn the bearings and distances in this deed into corner coordinates.
      - Plotting a metes and bounds legal description
      - Compute the stations of my compass traverse from a known start.
      - "COGO calls like N 23:14:12 W 340 to XY"
      - List the bearing and length of each leg between these corners.
      - Plot a parcel from a list of azimuths and lengths on a plat
    pitfalls:
      - Distances must be in the unit of the coordinates, and bearings are taken from grid north with no declination.
      - It does not adjust the misclosure or draw curves, and the result is text still to be made into points.
    facets:
      inputs: [{accepts: [table], optional: true}, {accepts: [point], optional: true}]
      produces: [table, point, description]
      cardinality: [same_as_input, more]
      changes: [geometry, both]
      family: [geometry, conversion]
    parameters:
      input: {note: "Text file with a leg on each line, as N 23:14:12 W 340; with -r, an x and a y on each line."}
      coordinates: {note: "Where the first leg starts, in a projected CRS.", role: coordinate, required: true}
      "-l": {note: "Each line has a station name, which comes first on a leg."}
      "-q": {withheld: GRASS 8.4 has no such option.}
      "-r": {note: "Work backwards, from positions to legs."}
      "-c": {note: "End on the first position again, to make a ring."}
    rules:
      crs: ignored
      harmless_errors: ["North must be larger than South"]
      measures: nothing
      report:
        - {unless: ["-r"], separator: blanks, columns: [x, "y", {name: label, if: ["-l"]}]}
    example:
      arguments: {input: extra/cogo-traverse.txt, coordinates: "500200,5000200", "-l": true, output: stations.txt}

  - id: grass:g.version
    title: Report which GRASS is installed
    summary: Writes a page with the version of GRASS and, on request, its libraries, build settings and citation.
    distinguishes: Describes the software and not any dataset.
    usage: specialist
    use_when:
      - Recording the software used for a paper's methods or a bug report.
    verbs: [GRASS version, cite GRASS, build details]
    requests:
      - Which version of GRASS is this?
      - Checking the GDAL, PROJ and GEOS versions that GRASS was built with
      - Give me the citation for GRASS.
    facets:
      inputs: []
      produces: [description]
      family: [quality]
    parameters:
      "-c": {note: "Add the copyright notice."}
      "-x": {note: "Add how to cite it."}
      "-b": {note: "Add the options it was compiled with."}
      "-r": {note: "Add the revision of its core library."}
      "-e": {note: "Add the versions of GDAL, PROJ, GEOS and SQLite."}
      "-g": {note: "Write key=value lines."}
      "--verbose": {note: "Log more detail."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {html: version.html}

  - id: grass:g.extension.list
    title: List GRASS add-ons
    summary: Names the add-on modules that are installed, or those on offer in the online repository.
    distinguishes: Only lists add-ons; g.extension.manage installs and removes them.
    usage: specialist
    use_when:
      - Checking whether a contributed module that a tutorial mentions is present.
    verbs: [list add-ons, installed GRASS extensions, browse addons]
    requests:
      - Which GRASS add-ons are installed?
      - List of available GRASS addons
      - Is the r.stream.order extension on this machine?
    facets:
      inputs: []
      produces: [description]
      family: [quality]
    withheld:
      reason: It contacts the add-on repository over the network, and add-ons cannot be run from here anyway.
      use_instead: ["grass:g.version"]

  - id: grass:g.extension.manage
    title: Install or remove a GRASS add-on
    summary: Fetches a contributed module and builds it into the user's GRASS, or deletes one.
    distinguishes: Changes the installed software and touches no data; g.extension.list only names the add-ons.
    usage: specialist
    use_when:
      - A workflow calls for a module that GRASS does not ship with.
    verbs: [install an add-on, uninstall an extension, g.extension]
    requests:
      - Install the r.stream.order add-on.
      - Adding a GRASS addon with g.extension
      - Remove an extension that I no longer use.
    facets:
      inputs: []
      produces: [description]
      family: [quality]
    withheld:
      reason: It downloads code and installs it on the machine. Add-ons have to be installed by hand, in GRASS itself.
      use_instead: ["grass:g.version"]

  - id: grass:nviz
    title: Open terrain in GRASS's 3D viewer
    summary: Starts an interactive window that shows elevation surfaces in perspective with rasters and vectors draped on them.
    distinguishes: A viewer that writes no file; a hillshade gives a picture of relief, and r.out.vtk a 3D file to open elsewhere.
    usage: specialist
    use_when:
      - Flying over a landscape to show a proposal in its setting.
    verbs: [3D view, perspective view, fly-through, NVIZ]
    known_as:
      arcgis: [ArcScene]
    requests:
      - Show me this DEM in 3D.
      - Fly-through of terrain with an orthophoto draped on it
      - Open the surface in NVIZ.
    facets:
      inputs: [{accepts: [raster], many: true}, {accepts: [vector], optional: true, many: true}]
      produces: [map]
      family: [cartography, terrain]
    withheld:
      reason: It opens a desktop window and returns nothing, and GRASS 8 no longer has the program.
      use_instead: ["native:hillshade", "grass:r.out.vtk", "grass:r.out.vrml"]
