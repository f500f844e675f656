version: 1
entries:
  - id: native:batchnominatimgeocoder
    title: Geocode addresses to points
    summary: Sends each address or place name in a table to OpenStreetMap's online Nominatim service and returns its position.
    distinguishes: Starts from address text and needs the internet; a table that already has coordinates, or a local gazetteer to join, does not.
    usage: occasional
    withheld: {reason: "It sends the addresses to a service on the internet. Geocode them elsewhere, or join them to a local address or postcode file.", use_instead: [native:createpointslayerfromtable, native:joinattributestable]}
    use_when:
      - A charity has its members' street addresses and no coordinates.
      - A historian wants to map a list of place names.
    verbs: [geocode, address to coordinates, locate addresses, look up lat long, place names to points, batch geocoding]
    known_as:
      arcgis: [Geocode Addresses]
      geopandas: [tools.geocode]
      python: [geopy]
      r: [tidygeocoder]
      other: [MMQGIS Geocode]
    requests:
      - Put this list of customer addresses on the map.
      - Batch geocoding a CSV of street addresses
      - Find the latitude and longitude of these town names.
      - Converting postcodes to coordinates
      - My spreadsheet has only street, number and city, and I need points.
      - Get coordinates for a column of place names using OpenStreetMap
    facets:
      inputs: [{accepts: [table]}]
      produces: [point, table]
      cardinality: [same_as_input]
      changes: [both, geometry, attributes]
      family: [conversion]

  - id: native:importintopostgis
    title: Load features into PostGIS
    summary: Uploads a vector dataset as a table on a PostgreSQL server.
    distinguishes: Writes to a database server; saving features or packaging makes a file that can be loaded there later.
    usage: occasional
    withheld: {reason: It connects to a database server and can replace tables there., use_instead: [native:savefeatures, native:package]}
    use_when:
      - A team moves its shapefiles to a shared database.
      - Results have to be published to the server behind a web map.
    verbs: [import to PostGIS, upload to Postgres, shapefile to database, write a database table, load into PostgreSQL]
    known_as:
      postgis: [shp2pgsql]
      geopandas: [to_postgis]
      gdal: [ogr2ogr -f PostgreSQL]
    requests:
      - Upload the parcels to our PostGIS database.
      - Importing a shapefile into PostgreSQL
      - Replace the roads table on the server with this version.
      - GeoJSON or GeoPackage to a PostGIS table
      - Push the results into the planning schema.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input, table]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]

  - id: native:postgisexecutesql
    title: Run a statement on a PostgreSQL server
    summary: Sends SQL such as UPDATE or CREATE to a PostgreSQL database and returns no rows.
    distinguishes: Changes a database server; alidade:run_sql reads files in the workspace.
    usage: specialist
    withheld: {reason: It runs unrestricted SQL on a database server., use_instead: [alidade:run_sql]}
    use_when: [A workflow ends by refreshing a view on the server.]
    verbs: [execute on Postgres, update a server table, database maintenance]
    requests:
      - Run this UPDATE on our PostGIS database.
      - Refreshing a materialised view in PostgreSQL
      - Drop the staging table on the server.
    facets:
      inputs: []
      produces: [table, description]
      family: [attributes]

  - id: native:spatialiteexecutesql
    title: Run a statement on a SpatiaLite file
    summary: Executes SQL inside a SpatiaLite database file, altering it, and returns no rows.
    distinguishes: Edits the database itself; alidade:run_sql only reads and saves a result.
    usage: specialist
    withheld: {reason: Unrestricted SQL can alter the database and attach other files., use_instead: [alidade:run_sql, native:fieldcalculator]}
    use_when: [Tables in a SQLite file need altering in bulk.]
    verbs: [execute on SpatiaLite, alter SQLite tables, vacuum]
    requests:
      - Run this DELETE in my SpatiaLite file.
      - Creating a view in a SQLite database
      - Vacuum the database file.
    facets:
      inputs: [{accepts: [table]}]
      produces: [table, description]
      family: [attributes]

  - id: native:spatialiteexecutesqlregistered
    title: Run a statement on a saved SpatiaLite connection
    summary: Executes SQL in a SpatiaLite database known to QGIS by a connection name.
    distinguishes: Finds the database by its saved connection and not by its path.
    usage: specialist
    folded_into: native:spatialiteexecutesql
    withheld: {reason: It runs unrestricted SQL through a connection stored outside the workspace., use_instead: [alidade:run_sql]}
    use_when: [The database is already listed in the QGIS browser.]
    verbs: [registered database, saved connection, named SpatiaLite connection]
    requests:
      - Run this on my registered SpatiaLite database.
      - SQL through a saved SQLite connection
      - Update the table in the connection called survey.
    facets:
      inputs: []
      produces: [table, description]
      family: [attributes]

  - id: native:filedownloader
    title: Download a file from the web
    summary: Fetches whatever is at a URL and stores it on disk.
    distinguishes: Needs the internet; data has to be put in the workspace by other means.
    usage: specialist
    withheld: {reason: It reaches the network. Put the file in the workspace yourself.}
    use_when: [A workflow begins with a file on an open data portal.]
    verbs: [download, fetch from URL, wget, curl]
    requests:
      - Download the boundaries from this link.
      - Fetching a zip file from a URL
      - Get the latest data from the portal.
    facets:
      inputs: []
      produces: [vector, raster, table]
      family: [conversion]

  - id: native:httprequest
    title: Call a web API
    summary: Sends a GET or POST to a web address and returns the status and the reply.
    distinguishes: Talks to an online service and exposes its answer, where the downloader just saves a file.
    usage: specialist
    withheld: {reason: It reaches the network and can send data out.}
    use_when: [A model notifies or queries a REST service.]
    verbs: [HTTP request, call an endpoint, post data, webhook]
    requests:
      - Post this to our REST endpoint.
      - Calling a web API from a model
      - Check what the service replies.
    facets:
      inputs: []
      produces: [description, table]
      family: [conversion]

  - id: native:openurl
    title: Open a link or document on the desktop
    summary: Launches the browser or another program to show a web page or a file.
    distinguishes: Shows something on screen and produces no data.
    usage: specialist
    withheld: {reason: It starts other programs on the computer.}
    use_when: [A model displays its report when done.]
    verbs: [open in browser, launch document, show web page]
    requests:
      - Open the report in my browser.
      - Launching a PDF at the end of a model
      - Bring up this link.
    facets:
      inputs: []
      produces: [description]

  - id: native:convertgpsdata
    title: Convert a receiver's own format to GPX
    summary: Has GPSBabel translate waypoints, routes or tracks from a proprietary GPS file into GPX.
    distinguishes: For device formats that GDAL cannot read; GPX, KML and CSV convert by saving features.
    usage: specialist
    withheld: {reason: It starts the separate GPSBabel program., use_instead: [native:savefeatures]}
    use_when: [A logger or sports watch wrote a format of its own.]
    verbs: [GPSBabel, NMEA to GPX, FIT to GPX, Garmin file]
    requests:
      - Convert this NMEA log to GPX.
      - Reading a Garmin FIT or GDB file
      - Translate the logger's file into a GPX track.
    facets:
      inputs: [{accepts: [table], optional: true}]
      produces: [point, line]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]

  - id: native:convertgpxfeaturetype
    title: Swap between GPX waypoints, routes and tracks
    summary: Has GPSBabel rewrite a GPX file's waypoints as a route or track, or the reverse.
    distinguishes: Works within GPX only; points to path and extract vertices do the same for any format.
    usage: specialist
    withheld: {reason: It starts the separate GPSBabel program., use_instead: [native:pointstopath, native:extractvertices]}
    use_when: [A handheld accepts routes but the file has waypoints.]
    verbs: [waypoints to route, track to waypoints, GPX feature type]
    requests:
      - Make a GPX route out of these waypoints.
      - GPX track to waypoints
      - Break the route into waypoints for my Garmin.
    facets:
      inputs: [{accepts: [point, line]}]
      produces: [line, point]
      cardinality: [fewer, more, one]
      changes: [geometry, both]
      family: [conversion]

  - id: native:downloadgpsdata
    title: Read data off a GPS receiver
    summary: Copies waypoints, routes or tracks from a plugged-in unit to a GPX file.
    distinguishes: Talks to hardware; a GPX file copied from the unit can be used directly.
    usage: specialist
    withheld: {reason: It starts GPSBabel and uses a connected device., use_instead: [native:savefeatures]}
    use_when: [A handheld comes back from the field.]
    verbs: [download from GPS, read receiver, transfer from Garmin]
    requests:
      - Get today's tracks off my handheld.
      - Downloading waypoints over USB
      - Copy the routes from the receiver.
    facets:
      inputs: []
      produces: [point, line]
      family: [conversion]

  - id: native:uploadgpsdata
    title: Send data to a GPS receiver
    summary: Copies the contents of a GPX file onto a plugged-in unit.
    distinguishes: Talks to hardware; saving features as GPX gives a file to copy across by hand.
    usage: specialist
    withheld: {reason: It starts GPSBabel and uses a connected device., use_instead: [native:savefeatures]}
    use_when: [Plot positions are loaded before fieldwork.]
    verbs: [upload to GPS, load receiver, transfer to Garmin]
    requests:
      - Send the waypoints to my handheld.
      - Uploading a route over USB
      - Load this track onto the receiver.
    facets:
      inputs: [{accepts: [point, line]}]
      produces: [as_input, description]
      cardinality: [same_as_input]
      changes: [neither]
      family: [conversion]

  - id: native:bookmarkstolayer
    title: Turn saved map views into rectangles
    summary: Makes a polygon for each spatial bookmark in a project or user profile.
    distinguishes: Reads bookmarks from the desktop application; a rectangle can also be made from typed limits.
    usage: specialist
    withheld: {reason: Bookmarks live in an open QGIS project or a user's profile., use_instead: [native:extenttolayer]}
    use_when: [Saved views should drive an atlas.]
    verbs: [export bookmarks, bookmarks to polygons, saved views]
    requests:
      - Export my bookmarks as polygons.
      - Spatial bookmarks to shapefile
      - Show where all my saved views are.
    facets:
      inputs: []
      produces: [polygon]
      family: [cartography, conversion]

  - id: native:layertobookmarks
    title: Turn features into saved map views
    summary: Stores a spatial bookmark framing each line or polygon.
    distinguishes: Writes bookmarks into the desktop application; bounding boxes gives the same frames as data.
    usage: specialist
    withheld: {reason: Bookmarks live in an open QGIS project or a user's profile., use_instead: [native:boundingboxes]}
    use_when: [A reviewer wants to jump from site to site.]
    verbs: [create bookmarks, bookmark each feature, zoom shortcuts]
    requests:
      - Make a bookmark for each district.
      - Importing spatial bookmarks from a shapefile
      - Save a view of every site.
    facets:
      inputs: [{accepts: [polygon, line]}]
      produces: [description, map]
      family: [cartography]
