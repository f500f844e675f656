version: 1
lacking:
  - id: lacking:object_detection
    title: Detect objects with deep learning
    summary: Finds and counts things in imagery with a neural network.
    known_as:
      - Detect Objects Using Deep Learning
      - YOLO
      - Mask R-CNN
      - DeepForest
    requests:
      - Detect cars in aerial imagery
      - Run YOLO on an orthophoto
      - Count ships in a satellite scene
      - Find swimming pools and solar panels with AI
      - I want a pretrained network to put a box round every animal in the drone pictures
      - Recognise road signs in photos
    closest:
      - grass:i.segment
    gap: It groups similar pixels without recognising anything.
    elsewhere: Use Deepness, TorchGeo or arcgis.learn.
  - id: lacking:neural_segmentation
    title: Extract features from imagery with a neural network
    summary: Outlines buildings, roads or fields in imagery with a deep model.
    known_as:
      - U-Net
      - Segment Anything
      - samgeo
      - DeepLab
      - Classify Pixels Using Deep Learning
    requests:
      - Extract building footprints from imagery automatically
      - Semantic segmentation with U-Net
      - Use Segment Anything on my raster
      - AI road extraction
      - Delineate crop field boundaries from satellite pictures with a deep model
      - Land cover by convolutional neural network
    closest:
      - grass:i.segment
      - grass:i.smap
    gap: They segment or classify by spectral statistics, with no learnt shapes.
    elsewhere: Use samgeo, Raster Vision or TorchGeo.
  - id: lacking:train_deep_model
    title: Train a deep learning model
    summary: Prepares labelled chips and trains or fine-tunes a neural network.
    known_as:
      - Train Deep Learning Model
      - Export Training Data For Deep Learning
      - PyTorch
      - TensorFlow
    requests:
      - Train a CNN on my labels
      - Fine-tune a geospatial foundation model
      - Export image chips with COCO annotations
      - Compute image embeddings
      - Train an LSTM or transformer on the GPU to tell crops apart
      - Fit a graph neural network
    closest:
      - gdal:retile
    gap: It cuts tiles but writes no annotations and trains nothing.
    elsewhere: Use TorchGeo or TerraTorch.
  - id: lacking:super_resolution
    title: Super-resolve imagery
    summary: Infers finer detail in an image with a learnt model or by fusing sensors.
    known_as:
      - super-resolution
      - ESRGAN
      - STARFM
    requests:
      - Super-resolution of Sentinel-2
      - AI upscale this image
      - STARFM fusion
      - Deblur an aerial photo
      - Fuse daily coarse scenes with occasional fine ones to get daily fine imagery
      - Hallucinate finer detail with a GAN
    closest:
      - gdal:pansharp
    gap: It needs a real panchromatic band.
    elsewhere: Use SR4RS or OpenSR.
  - id: lacking:photogrammetry
    title: Build orthomosaics and 3D models from photos
    summary: Reconstructs a scene from overlapping drone or ground photographs.
    known_as:
      - structure from motion
      - OpenDroneMap
      - Metashape
      - Pix4D
      - bundle adjustment
    requests:
      - Process raw drone photos into an orthomosaic
      - Structure from motion
      - Make a textured 3D model from photographs
      - Aerial triangulation with camera calibration
      - I flew the quarry and have 600 overlapping JPEGs to turn into a dense cloud
      - Gaussian splatting from video
    closest:
      - gdal:merge
    gap: It mosaics only images that are already georeferenced.
    elsewhere: Use OpenDroneMap, COLMAP or Metashape.
  - id: lacking:stereo_dem
    title: Heights from a stereo pair
    summary: Derives a surface by matching two views of the same ground.
    known_as:
      - Ames Stereo Pipeline
      - semi-global matching
      - epipolar resampling
    requests:
      - DEM from stereo satellite images
      - Compute a disparity map
      - Stereo matching
      - Heights from tri-stereo scenes
      - I have two overlapping old air photos and want elevation from their parallax
      - Make epipolar images
    elsewhere: Use Ames Stereo Pipeline, MicMac or OTB.
  - id: lacking:sar_preprocessing
    title: Prepare radar imagery
    summary: Calibrates, filters and terrain-corrects synthetic aperture radar scenes.
    known_as:
      - Range-Doppler terrain correction
      - sigma nought
      - Refined Lee
      - pyroSAR
    requests:
      - Preprocess Sentinel-1 GRD
      - Calibrate SAR to sigma0
      - Apply a Lee speckle filter
      - Radiometric terrain flattening
      - Apply orbit files and remove thermal noise to get analysis-ready backscatter
      - Multilook a radar scene
    closest:
      - grass:r.neighbors
    gap: It offers plain smoothing but no radar geometry or calibration.
    elsewhere: Use ESA SNAP or OTB.
  - id: lacking:insar
    title: Radar interferometry
    summary: Measures ground movement from the phase of repeated radar passes.
    known_as:
      - InSAR
      - SBAS
      - persistent scatterers
      - SNAPHU
      - MintPy
    requests:
      - Make an interferogram
      - InSAR subsidence time series
      - Unwrap phase
      - Coherence from two SLC scenes
      - Measure how many millimetres the ground moved in the earthquake from radar
      - Persistent scatterer analysis
    elsewhere: Use SNAP, ISCE or MintPy.
  - id: lacking:polarimetry
    title: Radar polarimetry
    summary: Separates polarimetric radar into kinds of scattering.
    known_as:
      - PolSAR
      - Freeman-Durden
      - Cloude-Pottier
      - Pauli decomposition
    requests:
      - Polarimetric decomposition
      - H-A-alpha from quad-pol data
      - Make a Pauli RGB
      - Wishart classification
      - Separate double-bounce from volume scattering in the radar scene
      - Compute the T3 coherency matrix
    elsewhere: Use PolSARpro or SNAP.
  - id: lacking:cloud_detection
    title: Detect clouds and their shadows
    summary: Recognises cloud, haze and cloud shadow from an image's own bands.
    known_as:
      - Fmask
      - s2cloudless
      - ACCA
    requests:
      - Run Fmask
      - Detect clouds automatically
      - Find cloud shadows in a scene
      - Cloud probability with s2cloudless
      - My imagery has no quality band and I need the cloudy pixels identified
      - Detect thin cirrus
    closest:
      - grass:r.mask.rast
      - native:rastercalc
    gap: They apply a mask or quality band that you already have.
    elsewhere: Use Fmask or s2cloudless.
  - id: lacking:unmixing
    title: Unmix or match spectra
    summary: Finds the materials in each pixel from endmembers or a spectral library.
    known_as:
      - spectral unmixing
      - MESMA
      - Spectral Angle Mapper
      - N-FINDR
      - continuum removal
    requests:
      - Linear spectral unmixing
      - Extract endmembers from a hyperspectral cube
      - Spectral angle mapper
      - Sub-pixel abundance fractions
      - Identify minerals by matching pixel spectra to a library
      - Matched filter target detection
    closest:
      - grass:i.maxlik
      - grass:i.pca
    gap: They classify whole pixels or reduce bands, with no fractions.
    elsewhere: Use EnMAP-Box or OTB.
  - id: lacking:coregister
    title: Co-register images automatically
    summary: Finds tie points between images to remove or measure their shift.
    known_as:
      - AROSICS
      - phase correlation
      - autoRIFT
      - COSI-Corr
    requests:
      - Automatic image co-registration
      - Find tie points between two scenes
      - Sub-pixel registration by image matching
      - Glacier velocity by feature tracking
      - Two dates are off by a few pixels in varying directions and I need the shift found for me
      - Optical flow between images
    closest:
      - native:alignsingleraster
    gap: It matches grids, not image content.
    elsewhere: Use AROSICS or autoRIFT.
  - id: lacking:georeference_scan
    title: Georeference a scanned map
    summary: Places a scan or photograph on the ground by picking control points.
    known_as:
      - Georeferencer
      - MapWarper
      - Allmaps
    requests:
      - Georeference a scanned map
      - Pin an old paper plan to real coordinates
      - Pick ground control points on a JPEG
      - Open the georeferencer
      - I have a photo of a historical sheet with no coordinates and need it to overlay today's streets
      - Rubber-sheet a scan by clicking landmarks
    closest:
      - gdal:warpreproject
      - grass:v.rectify
    gap: They warp rasters that already carry control, or vectors, but pick no points.
    elsewhere: Use the QGIS Georeferencer or Allmaps.
  - id: lacking:colour_balance
    title: Balance colours between scenes
    summary: Matches the tones of neighbouring images and blends their seams.
    known_as:
      - histogram matching
      - seamlines
      - Color Balance Mosaic Dataset
      - IR-MAD
    requests:
      - Histogram match two images
      - Generate seamlines
      - Feather the joins in a mosaic
      - Relative radiometric normalisation
      - The flight strips differ in brightness and I want the joins invisible
      - Dodge and colour balance across tiles
    closest:
      - gdal:merge
      - grass:i.colors.enhance
    gap: They mosaic, or stretch one image, without matching scenes.
    elsewhere: Use OTB Mosaic or WhiteboxTools.
  - id: lacking:breakpoints
    title: Find breaks in an image time series
    summary: Dates disturbances by fitting each pixel's history.
    known_as:
      - LandTrendr
      - CCDC
      - BFAST
    requests:
      - Run LandTrendr
      - CCDC change detection
      - BFAST breakpoints
      - Year of disturbance for each pixel
      - Find when each bit of forest was abruptly lost and how fast it recovered over thirty years
      - Temporal segmentation of a stack
    closest:
      - alidade:band_trend
      - alidade:change_matrix
    gap: They fit one trend or compare two dates.
    elsewhere: Use Earth Engine or the R package bfast.
  - id: lacking:phenology
    title: Fit seasonal curves and phenology
    summary: Smooths each pixel's series and extracts the timing of its seasons.
    known_as:
      - TIMESAT
      - Savitzky-Golay
      - Whittaker smoother
      - HANTS
    requests:
      - Start and end of season from NDVI
      - Savitzky-Golay smoothing through time
      - Harmonic regression per pixel
      - Phenology metrics
      - Fit a double logistic curve to find the green-up date of each field
      - Whittaker gap filling of a series
    closest:
      - alidade:summarise_bands
    gap: It gives monthly statistics and fits no curve.
    elsewhere: Use TIMESAT or phenofit.
  - id: lacking:biophysical
    title: Retrieve biophysical quantities
    summary: Inverts a physical model to get leaf area, chlorophyll or water quality from imagery.
    known_as:
      - PROSAIL
      - C2RCC
      - ACOLITE
      - radiative transfer inversion
    requests:
      - Invert PROSAIL
      - Retrieve LAI and FAPAR
      - Chlorophyll-a by C2RCC
      - Run the biophysical processor
      - Get suspended sediment in a lake from a bio-optical model
      - Sun glint correction over water
    closest:
      - grass:i.vi
      - native:rastercalc
    gap: They compute indices and formulas only.
    elsewhere: Use SNAP or ACOLITE.
  - id: lacking:map_ocr
    title: Read text and symbols from scans
    summary: Recognises labels and symbols on scanned maps and documents.
    known_as:
      - OCR
      - mapKurator
      - Tesseract
      - MapReader
    requests:
      - OCR a scanned map
      - Read the labels off old sheets
      - Recognise map symbols
      - Transcribe a scanned deed
      - Pull the handwritten plot numbers from a cadastral scan
      - Text spotting on historical maps
    elsewhere: Use mapKurator or Tesseract.
