version: 1
lacking:
  - id: lacking:geocode
    title: Geocode addresses
    summary: Finds the coordinates of street addresses, postcodes or place names.
    known_as:
      - Geocode Addresses
      - batch geocoding
      - Nominatim
      - address locator
      - tidygeocoder
    requests:
      - Geocode these addresses
      - I have a spreadsheet of customer street addresses with no coordinates and need them on a map
      - Look up latitude and longitude from a place name
      - Turn postcodes into points
      - Build an address locator
      - Where is this house number and street?
    closest:
      - native:joinattributestable
      - native:createpointslayerfromtable
    gap: A join can fetch coordinates from a gazetteer that you hold, but nothing looks addresses up.
    elsewhere: Use Nominatim, Pelias or the ArcGIS geocoder.
  - id: lacking:reverse_geocode
    title: Reverse geocode coordinates
    summary: Looks up the postal address of a coordinate.
    known_as:
      - Reverse Geocode
      - reverse geocoding
    requests:
      - Reverse geocode my points
      - What is the street address at this latitude and longitude?
      - Get a postal address for every GPS fix
      - Coordinates to addresses
      - Our crash records only have coordinates and the report needs house numbers and street names
      - Address lookup from lat long
    closest:
      - native:joinbynearest
    gap: It copies the nearest address only from an address layer that you supply.
    elsewhere: Use Nominatim, Photon or Pelias.
  - id: lacking:parse_addresses
    title: Parse and standardise addresses
    summary: Splits free-text addresses into their parts and puts them in a standard postal form.
    known_as:
      - Standardize Addresses
      - libpostal
      - usaddress
      - address_standardizer
    requests:
      - Standardise these addresses
      - Parse messy address strings into number, street and town
      - Validate postal addresses
      - Normalise street abbreviations
      - People typed their addresses any way they liked and I need them cleaned before mailing
      - Check that each address is deliverable
    closest:
      - native:fieldcalculator
    gap: It can cut text by a pattern but knows nothing of addresses.
    elsewhere: Use libpostal or the PostGIS address standardiser.
  - id: lacking:geoparse
    title: Find the places named in text
    summary: Picks out place names in documents and locates them.
    known_as:
      - geoparsing
      - toponym resolution
      - LocateXT
      - Mordecai
    requests:
      - Geoparse these articles
      - Extract place names from text and map them
      - Which towns are mentioned in these reports?
      - Toponym recognition
      - I have thousands of tweets with no geotag and want locations from their wording
      - Map the places in a novel
    elsewhere: Use Mordecai, or spaCy with a gazetteer.
  - id: lacking:locate_device
    title: Locate an IP address or phone
    summary: Finds where an IP address, phone or wireless device is.
    known_as:
      - GeoIP
      - IP geolocation
      - MaxMind
      - Wi-Fi positioning
    requests:
      - Geolocate IP addresses
      - Map website visitors from the server log
      - Which country is this IP in?
      - Locate a phone from cell tower signals
      - Work out indoor positions from Bluetooth beacon strengths
      - Wi-Fi trilateration
    elsewhere: Use MaxMind GeoIP or a positioning service.
  - id: lacking:download_osm
    title: Download OpenStreetMap data
    summary: Fetches roads, buildings or points of interest from OpenStreetMap or Overture.
    known_as:
      - Overpass API
      - QuickOSM
      - osmdata
      - graph_from_place
      - Geofabrik
    requests:
      - Download OSM roads for my area
      - Get all the cafes from OpenStreetMap
      - Run an Overpass query
      - Fetch building footprints from Overture
      - I have no data yet and need to pull the street network for a city off the internet
      - Scrape points of interest from an online map
    closest:
      - native:savefeatures
    gap: It converts an extract already on disk and fetches nothing.
    elsewhere: Use QuickOSM, OSMnx or Overpass Turbo.
  - id: lacking:download_imagery
    title: Find and download satellite imagery
    summary: Searches an online archive for scenes by place, date and cloud cover and fetches them.
    known_as:
      - STAC search
      - pystac-client
      - EarthExplorer
      - sentinelsat
      - earthaccess
    requests:
      - Download Sentinel-2 imagery
      - Find cloud-free Landsat scenes for last summer
      - Search a STAC catalogue
      - Where can I get recent aerial photos?
      - Fetch every MODIS granule over my study area since 2010
      - Order high-resolution satellite pictures
    elsewhere: Use the Copernicus Browser, EarthExplorer or pystac-client.
  - id: lacking:download_elevation
    title: Download elevation data
    summary: Fetches a DEM, lidar tiles or bathymetry from an online source.
    known_as:
      - OpenTopography
      - elevatr
      - SRTM Downloader
      - py3dep
    requests:
      - Download a DEM
      - Get SRTM tiles for this bounding box
      - Where do I find lidar for my county?
      - Fetch heights from an elevation API
      - I have no terrain data and need to obtain some for the site
      - Download seabed depths
    elsewhere: Use OpenTopography or elevatr.
  - id: lacking:download_census
    title: Download census figures and boundaries
    summary: Fetches official statistics or administrative boundaries, or enriches areas from an online demographic service.
    known_as:
      - tidycensus
      - GeoEnrichment
      - cenpy
      - tigris
      - rnaturalearth
    requests:
      - Download census data by tract
      - Get administrative boundaries for a country
      - Fetch income and age from the census API
      - Where can I get a shapefile of postcodes?
      - Enrich my store areas with online demographic and spending variables
      - Pull population figures from an open data portal
    elsewhere: Use tidycensus, geoBoundaries or your statistics office.
  - id: lacking:download_environment
    title: Download weather and environmental data
    summary: Fetches weather, climate, soil, land cover or species records from online archives.
    known_as:
      - cdsapi
      - rgbif
      - Open-Meteo
      - dataRetrieval
      - climateR
    requests:
      - Download ERA5 rainfall
      - Get the current weather at these points
      - Fetch species occurrences from GBIF
      - Where can I download land cover and soil maps?
      - Pull the last ten years of river gauge readings from the agency's site
      - Get WorldClim layers
    elsewhere: Use the Climate Data Store, Open-Meteo or rgbif.
  - id: lacking:read_web_service
    title: Read from a web map service
    summary: Loads or saves data from a WFS, WMS, feature service or other URL.
    known_as:
      - GetCapabilities
      - OWSLib
      - esri2sf
      - OGC API Features
    requests:
      - Load a WFS layer
      - Download everything from an ArcGIS REST endpoint
      - Connect to a WMS
      - Fetch GeoJSON from this URL
      - The council publishes its parcels as an online feature service and I want a local copy
      - Call a web API for each row
    elsewhere: Use QGIS Desktop, ogr2ogr or OWSLib.
  - id: lacking:basemap
    title: Add or cache an online basemap
    summary: Fetches background map tiles or street photographs from a web provider.
    known_as:
      - contextily
      - QuickMapServices
      - Mapillary
    requests:
      - Add a satellite basemap
      - Put Google Maps behind my layer
      - Download basemap tiles for offline use
      - Get Street View pictures at each point
      - I want an online street map as the background to my figure
      - Add an XYZ tile connection
    closest:
      - alidade:make_map
    gap: It draws local files only.
    elsewhere: Use QGIS Desktop or contextily.
  - id: lacking:cloud_compute
    title: Run on Earth Engine or a cluster
    summary: Sends an analysis to a hosted platform or spreads it over many machines.
    known_as:
      - Google Earth Engine
      - geemap
      - openEO
      - Apache Sedona
      - BigQuery GIS
    requests:
      - Run this in Earth Engine
      - Export an ee.ImageCollection to Drive
      - Distribute the job over Spark
      - Submit an openEO batch job
      - I have billions of rows in a cloud warehouse and want them processed there
      - Set up a Dask cluster for rasters
    elsewhere: Use Earth Engine, openEO or Apache Sedona.
