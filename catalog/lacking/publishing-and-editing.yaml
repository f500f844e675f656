version: 1
lacking:
  - id: lacking:publish_service
    title: Publish a map service
    summary: Puts data on a server for others to reach over the web.
    known_as:
      - Share As Web Layer
      - pygeoapi
    requests:
      - Publish a WMS
      - Upload to ArcGIS Online
      - Set up a tile server
      - Host a feature service
      - Serve our parcels as a WFS that other departments can connect to
      - Share a hosted layer with my organisation
    closest:
      - gdal:gdal2tiles
      - native:writevectortiles_mbtiles
    gap: They write tiles but host nothing.
    elsewhere: Use GeoServer, QGIS Server or ArcGIS Online.
  - id: lacking:web_app
    title: Build an interactive map or dashboard
    summary: Makes a web page with pop-ups, filters or a story round a map.
    known_as:
      - folium
      - qgis2web
      - StoryMaps
      - Experience Builder
      - kepler.gl
    requests:
      - Interactive web map with pop-ups
      - Build a dashboard
      - Make a story map
      - Write a Shiny or Streamlit map app
      - I want a page where residents can search, toggle layers and click for details
      - Add a swipe slider to my web map
    closest:
      - alidade:make_map
      - gdal:gdal2tiles
    gap: They give a still map or a bare tile viewer.
    elsewhere: Use folium, qgis2web or MapLibre.
  - id: lacking:database_admin
    title: Administer a spatial database
    summary: Manages a database server's users, versions, backups and performance.
    known_as:
      - pg_dump
      - pgAdmin
      - Reconcile Versions
      - Create Enterprise Geodatabase
    requests:
      - Back up PostGIS
      - Grant a user rights on a schema
      - Reconcile and post versions
      - Set up replication
      - Our database server is slow and needs vacuuming and tuning
      - Install the PostGIS extension
    elsewhere: Use psql, pgAdmin or ArcGIS Pro.
  - id: lacking:database_connection
    title: Load or query a database server
    summary: Reads from or writes to a live PostGIS, Oracle or SQL Server database.
    known_as:
      - shp2pgsql
      - raster2pgsql
      - osm2pgsql
    requests:
      - Import a shapefile into PostGIS
      - Connect to Oracle Spatial
      - Read a table from SQL Server
      - Upload a raster to Postgres
      - Push these results to our database server with my login
      - Run a query on the remote database
    closest:
      - alidade:run_sql
      - native:package
    gap: They query and write local files only.
    elsewhere: Use ogr2ogr or QGIS DB Manager.
  - id: lacking:schema_rules
    title: Define domains, subtypes and relationships
    summary: Sets rules that a geodatabase enforces as people edit.
    known_as:
      - attribute domains
      - subtypes
      - relationship class
      - attribute rules
    requests:
      - Create a coded value domain
      - Add a relationship class
      - Set up subtypes
      - Enable editor tracking
      - Give the column a drop-down list so that editors cannot type anything else
      - Add a trigger that fires on edit
    closest:
      - native:refactorfields
    gap: It changes columns but stores no rules.
    elsewhere: Use ArcGIS Pro or QGIS Desktop.
  - id: lacking:digitise
    title: Draw and edit by hand
    summary: Sketches, traces or reshapes features with the mouse.
    known_as:
      - heads-up digitising
      - vertex tool
      - edit session
    requests:
      - Digitise polygons by hand
      - Drag a vertex with the mouse
      - Start an edit session
      - Undo my last edit
      - Let me click round the field on screen to draw its outline
      - Turn on snapping while I sketch
    closest:
      - grass:v.edit
    gap: It applies one scripted edit, with no canvas.
    elsewhere: Use QGIS Desktop or JOSM.
  - id: lacking:desktop_session
    title: Control a desktop GIS
    summary: Changes the view, panels or plug-ins of an open application.
    known_as:
      - map canvas
      - Plugin Manager
      - spatial bookmarks
    requests:
      - Zoom to the layer
      - Install a plugin
      - Reorder the layers panel
      - Fix broken data sources in my project
      - My toolbar has vanished and I want it back
      - Highlight the selection on the canvas
    elsewhere: Use QGIS Desktop.
  - id: lacking:field_collection
    title: Collect data in the field
    summary: Sets up mobile forms and synchronises what crews record.
    known_as:
      - QField
      - Survey123
      - Field Maps
      - Mergin Maps
      - KoboToolbox
    requests:
      - Make a mobile survey form
      - Sync field edits
      - Package a project for QField
      - Collect points on a phone
      - Crews need to log inspections with photos offline on tablets
      - Send waypoints to my handheld GPS
    closest:
      - native:importphotos
    gap: It maps photographs after they are collected.
    elsewhere: Use QField, Mergin Maps or ODK.
  - id: lacking:realtime
    title: Track live feeds and raise alerts
    summary: Watches streaming positions or sensors and reacts as they arrive.
    known_as:
      - GeoEvent Server
      - ArcGIS Velocity
      - Tile38
      - MQTT
    requests:
      - Real-time vehicle tracking
      - Send a geofence alert
      - Stream sensor readings to a map
      - Live ship and aircraft positions
      - Text me whenever one of our vans leaves its zone
      - Consume a Kafka location feed
    closest:
      - native:extractbylocation
    gap: It tests a saved file once.
    elsewhere: Use Tile38, Traccar or ArcGIS Velocity.
  - id: lacking:schedule
    title: Schedule jobs and send results
    summary: Runs a workflow on a timer and delivers what it makes.
    known_as:
      - cron
      - Airflow
      - FME Flow
    requests:
      - Run this every night
      - Schedule a weekly refresh
      - Email the map to my team
      - Watch a folder for new files
      - Automatically rerun the workflow each Monday and post it to our chat
      - Upload results to an S3 bucket
    elsewhere: Use cron, Airflow or FME Flow.
  - id: lacking:version_control
    title: Version and merge edits
    summary: Keeps a dataset's history and merges several people's changes.
    known_as:
      - Kart
      - GeoGig
    requests:
      - Version control for spatial data
      - Roll back to last week's commit
      - Resolve edit conflicts
      - Who changed this feature?
      - Several people edit at once and we need branches that merge
      - Keep an audit trail of edits
    closest:
      - native:detectvectorchanges
    gap: It compares two files but keeps no history.
    elsewhere: Use Kart or Mergin Maps.
  - id: lacking:metadata_catalogue
    title: Publish standard metadata
    summary: Writes ISO or INSPIRE records and lists them in a data catalogue.
    known_as:
      - ISO 19115
      - FGDC CSDGM
      - GeoNetwork
      - pycsw
    requests:
      - Write ISO 19139 metadata
      - Validate INSPIRE compliance
      - Create a STAC catalogue
      - Harvest a CSW
      - Register our datasets in the open data portal with DCAT records
      - Export FGDC XML
    closest:
      - native:exportlayermetadata
    gap: It writes only QGIS's own metadata file.
    elsewhere: Use GeoNetwork, pygeometa or PySTAC.
  - id: lacking:map_series
    title: Print a map series
    summary: Produces a page for each feature from a print layout.
    known_as:
      - Data Driven Pages
      - Spatial Map Series
      - atlas generation
    requests:
      - Export an atlas to PDF
      - Make a map book
      - One page per parcel from my template
      - Strip maps along a pipeline
      - Print our layout with logo, inset and table once for every ward
      - Data driven pages
    closest:
      - alidade:make_map
    gap: It makes one map at a time in a fixed layout.
    elsewhere: Use the QGIS print layout or ArcGIS Pro.
  - id: lacking:cartogram
    title: Make a cartogram
    summary: Distorts or replaces areas so that their size shows a value.
    known_as:
      - cartogram
      - Dorling
      - Gastner-Newman
      - tilegram
    requests:
      - Population cartogram
      - Dorling circles
      - Resize countries by GDP
      - Tile grid map with one hexagon per seat
      - Warp the regions so that their area is proportional to their votes
      - Density-equalising map
    closest:
      - alidade:make_map
    gap: It colours or sizes symbols without distorting areas.
    elsewhere: Use the R package cartogram or ScapeToad.
  - id: lacking:schematic
    title: Draw schematic or bundled networks
    summary: Redraws lines as a metro-style diagram or as bundled flows.
    known_as:
      - edge bundling
      - octilinear layout
      - Network Diagrams
    requests:
      - Metro-style schematic map
      - Force-directed edge bundling
      - Single-line diagram of the grid
      - Sankey flow map
      - Straighten our bus routes to 45 degree angles like an underground diagram
      - Bundle tangled flow lines
    closest:
      - native:hublines
    gap: It draws plain lines between places.
    elsewhere: Use LOOM or edgebundle.
  - id: lacking:animation
    title: Animate features or fly through a scene
    summary: Makes a moving picture of vector data or of a camera over a 3D scene.
    known_as:
      - Temporal Controller
      - gganimate
      - fly-through
    requests:
      - Animate tracks over time
      - Make a fly-through video
      - Add a time slider
      - Render a photorealistic 3D scene
      - Show the vehicles moving through the day as a GIF
      - Explore the terrain in virtual reality
    closest:
      - grass:r.out.mpeg
    gap: It animates a series of rasters only.
    elsewhere: Use QGIS Desktop, kepler.gl or Blender.
  - id: lacking:convert_styles
    title: Convert styles and projects
    summary: Translates symbology or projects between GIS programs.
    known_as:
      - SLYR
      - GeoStyler
      - Maputnik
    requests:
      - Convert LYRX to QML
      - Open an MXD in QGIS
      - Export symbology as SLD
      - Write a Mapbox GL style
      - We are leaving ArcGIS and want our project files to keep their symbols
      - Design custom marker symbols
    elsewhere: Use SLYR or GeoStyler.
  - id: lacking:displace_features
    title: Generalise a map for a smaller scale
    summary: Displaces, typifies or collapses features so that they stay legible.
    known_as:
      - Resolve Building Conflicts
      - Merge Divided Roads
      - typification
    requests:
      - Collapse dual carriageways to one line
      - Typify buildings
      - Resolve symbol conflicts
      - Collapse roundabouts to junctions
      - Push houses away from road symbols so that they do not collide at small scale
      - Prune minor streets but keep connectivity
    closest:
      - grass:v.generalize
    gap: It simplifies and displaces lines but does not weigh feature classes against each other.
    elsewhere: Use ArcGIS Pro, CartAGen or neatnet.
  - id: lacking:conflation
    title: Conflate two networks
    summary: Matches corresponding features of two datasets and merges the best of each.
    known_as:
      - Hootenanny
      - Generate Edgematch Links
      - SharedStreets
    requests:
      - Match segments between two road networks
      - Run Hootenanny
      - Generate edgematch links
      - Find corresponding features automatically
      - Our streets are split differently from the supplier's and I need a segment-to-segment crosswalk
      - Feature matching with confidence scores
    closest:
      - native:snapgeometries
      - native:joinbynearest
    gap: They go by distance alone, not by shape or connection.
    elsewhere: Use Hootenanny or ArcGIS conflation tools.
  - id: lacking:record_linkage
    title: Link records probabilistically
    summary: Decides which records with differing spellings are the same thing.
    known_as:
      - record linkage
      - entity resolution
      - Splink
      - fuzzyjoin
    requests:
      - Fuzzy join on names
      - Entity resolution
      - Match misspelt business names
      - Probabilistic deduplication
      - The two lists spell the villages differently and share no code
      - Link records by string similarity
    closest:
      - native:joinattributestable
    gap: It needs keys that match exactly.
    elsewhere: Use Splink, RapidFuzz or OpenRefine.
