version: 1
entries:
  - id: grass:r.li.patchnum
    title: Number of habitat patches around each cell
    summary: Slides a window over a class raster and gives, for each position, how many separate patches it holds.
    distinguishes: A bare count of patches; r.li.patchdensity divides it by area, r.li.richness counts classes, and r.clump labels the patches.
    usage: specialist
    use_when:
      - Showing where woodland has been broken into many pieces.
    verbs: [number of patches, count fragments, landscape subdivision]
    known_as:
      r: [landscapemetrics lsm_l_np, window_lsm]
      other: [FRAGSTATS NP]
    requests:
      - Map how many separate patches lie around each cell of the land cover.
      - Moving-window number of patches like FRAGSTATS NP
      - Where is the habitat split into the most pieces?
    pitfalls:
      - Cells that touch only at a corner are separate patches, so counts exceed those under the eight-neighbour rule of FRAGSTATS.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: patch_count.tif}

  - id: grass:r.li.patchnum.ascii
    title: Number of patches in a whole landscape
    summary: Counts the separate patches of a class raster, overall or in each sample area, and writes the count as text.
    distinguishes: One count for the study area, where r.li.patchnum draws a moving-window map.
    usage: specialist
    folded_into: grass:r.li.patchnum
    use_when:
      - Reporting whether a reserve's forest fell into more pieces between two surveys.
    verbs: [total patches, patch tally, NP for the study area]
    requests:
      - How many patches does this land cover map have in all?
      - Landscape-level NP as a single figure
      - Count the forest fragments in each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, patchnum], keys: [patchnum]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: patch_count.txt}

  - id: grass:r.li.patchdensity
    title: Fragmentation as patches per square kilometre
    summary: Slides a window over a class raster and gives the number of patches in it for each square kilometre of ground.
    distinguishes: Comparable between windows of different size, unlike r.li.patchnum; r.li.edgedensity measures fragmentation by boundary length.
    usage: occasional
    use_when:
      - Finding the most fragmented forest or grassland for a conservation plan.
      - Describing how urban sprawl breaks up farmland along a gradient from the city.
    verbs: [patch density, habitat fragmentation, landscape metrics, fragmentation index, patchiness]
    known_as:
      r: [landscapemetrics lsm_l_pd]
      python: [pylandstats patch_density]
      other: [FRAGSTATS PD, LecoS]
    requests:
      - Map how fragmented the habitat is across this land cover raster.
      - FRAGSTATS-style landscape metrics on a classified GeoTIFF
      - Forest fragmentation index with a moving window
      - Give me patches per square kilometre around each cell.
      - Where has the countryside become most patchy?
    pitfalls:
      - Every lone misclassified cell counts as a patch; sieve the raster first.
      - All classes are counted together, so set the others to nodata to study one.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: area, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: patch_density.tif}

  - id: grass:r.li.patchdensity.ascii
    title: Patch density of a whole landscape
    summary: Writes as text the patches per square kilometre of a class raster, overall or in each sample area.
    distinguishes: One fragmentation figure for the study area, where r.li.patchdensity draws a map.
    usage: specialist
    folded_into: grass:r.li.patchdensity
    use_when:
      - Comparing the fragmentation of catchments of unequal size.
    verbs: [overall patch density, patches per 100 hectares, fragmentation score]
    requests:
      - Give me one fragmentation figure for the study area.
      - Landscape-level PD in patches per 100 ha
      - Report patch density for the 1990 land cover to compare with today's.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      measures: area
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, patchdensity], keys: [patchdensity]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: patch_density.txt}

  - id: grass:r.li.mps
    title: Mean patch size around each cell
    summary: Slides a window over a class raster and gives the average area, in hectares, of the patches inside it.
    distinguishes: The typical size of patches; r.li.padsd, r.li.padcv and r.li.padrange tell how much the sizes differ.
    usage: specialist
    use_when:
      - Telling districts of large fields or forest blocks from fine-grained mosaics.
    verbs: [mean patch size, average patch area, landscape grain]
    known_as:
      r: [landscapemetrics lsm_l_area_mn]
      other: [FRAGSTATS AREA_MN, Patch Analyst MPS]
    requests:
      - Map the average size of habitat patches.
      - Moving-window mean patch area from a land cover raster
      - Where is the mosaic coarse and where is it fine-grained?
    pitfalls:
      - The window cuts patches off, so none can seem larger than it.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: area, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: mean_patch.tif}

  - id: grass:r.li.mps.ascii
    title: Mean patch size of a whole landscape
    summary: Writes as text the average patch area of a class raster in hectares, overall or in each sample area.
    distinguishes: One average for the study area, where r.li.mps draws a map.
    usage: specialist
    folded_into: grass:r.li.mps
    use_when:
      - Stating in a monitoring report whether woodland blocks are shrinking.
    verbs: [overall mean patch size, hectares per patch, average fragment]
    requests:
      - How many hectares is the average patch in this map?
      - Landscape-level MPS as one value
      - Report the mean size of the forest fragments.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {withheld: "QGIS insists on the config file for this one, and refuses both together."}
    rules:
      measures: area
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, mps], keys: [mps]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: mean_patch.txt}

  - id: grass:r.li.padsd
    title: Standard deviation of patch sizes around each cell
    summary: Slides a window over a class raster and gives how widely the areas of its patches scatter about their mean, in hectares.
    distinguishes: Spread in hectares; r.li.padcv expresses it relative to the mean, and r.li.padrange uses only the extremes.
    usage: specialist
    use_when:
      - Locating places where large habitat blocks lie among scraps.
    verbs: [patch size standard deviation, spread of patch areas, PSSD]
    known_as:
      r: [landscapemetrics lsm_l_area_sd]
      other: [FRAGSTATS AREA_SD]
    requests:
      - Map how much patch sizes vary locally, in hectares.
      - Moving-window AREA_SD on a habitat raster
      - Where do big and tiny patches occur side by side?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: area, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: patch_sd.tif}

  - id: grass:r.li.padsd.ascii
    title: Standard deviation of patch sizes in a whole landscape
    summary: Writes as text the scatter of patch areas in hectares, for a whole class raster or each sample area.
    distinguishes: One figure for the study area, where r.li.padsd draws a map.
    usage: specialist
    folded_into: grass:r.li.padsd
    use_when:
      - Putting a spread beside the mean patch size in a table of results.
    verbs: [overall patch size deviation, landscape PSSD, scatter of fragment areas]
    requests:
      - What is the standard deviation of patch area over the whole map?
      - Landscape-level PSSD as text
      - Report the scatter in fragment size for each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      measures: area
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, padsd], keys: [padsd]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: patch_sd.txt}

  - id: grass:r.li.padcv
    title: Relative variation of patch sizes around each cell
    summary: Slides a window over a class raster and gives the standard deviation of patch area as a percentage of the mean.
    distinguishes: Free of units, so coarse and fine mosaics can be compared; r.li.padsd gives the spread in hectares.
    usage: specialist
    use_when:
      - Telling regular, planned field patterns from irregular natural ones.
    verbs: [patch size coefficient of variation, uniformity of patch areas, PSCoV]
    known_as:
      r: [landscapemetrics lsm_l_area_cv]
      other: [FRAGSTATS AREA_CV]
    requests:
      - Map how uneven patch sizes are relative to their mean.
      - Moving-window AREA_CV from land use classes
      - Where are the patches all about the same size?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: area, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: patch_cv.tif}

  - id: grass:r.li.padcv.ascii
    title: Relative variation of patch sizes in a whole landscape
    summary: Writes as text the spread of patch areas as a percentage of their mean, for a whole class raster or each sample area.
    distinguishes: One percentage for the study area, where r.li.padcv draws a map.
    usage: specialist
    folded_into: grass:r.li.padcv
    use_when:
      - Comparing the regularity of two regions whose patches differ greatly in size.
    verbs: [overall patch size CV, landscape PSCoV, relative spread of fragments]
    requests:
      - Give one percentage for how variable the patch sizes are.
      - Landscape-level patch area CV
      - Report the relative spread of fragment areas in the reserve.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      measures: area
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, padcv], keys: [padcv]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: patch_cv.txt}

  - id: grass:r.li.padrange
    title: Gap between largest and smallest patch around each cell
    summary: Slides a window over a class raster and gives the area of its biggest patch less that of its smallest, in hectares.
    distinguishes: Looks only at the two extreme patches; r.li.padsd takes all of them into account.
    usage: specialist
    use_when:
      - Screening a habitat map for places where one block dwarfs the remnants beside it.
    verbs: [patch area range, largest minus smallest patch, size extremes]
    known_as:
      other: [FRAGSTATS AREA_RA]
    requests:
      - Map the difference between the biggest and smallest patch nearby.
      - Moving-window AREA_RA on a classified raster
      - Show the local span of habitat patch sizes.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: area, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: patch_range.tif}

  - id: grass:r.li.padrange.ascii
    title: Range of patch sizes in a whole landscape
    summary: Writes as text the hectares between the biggest and smallest patch of a class raster, overall or in each sample area.
    distinguishes: One figure for the study area, where r.li.padrange draws a map.
    usage: specialist
    folded_into: grass:r.li.padrange
    use_when:
      - Summarising the extremes of stand size in a forest inventory.
    verbs: [overall patch size range, span of fragment areas, landscape AREA_RA]
    requests:
      - By how many hectares does the largest patch exceed the smallest?
      - Landscape-level range of patch area
      - Report the span of stand sizes in each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      measures: area
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, padrange], keys: [padrange]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: patch_range.txt}

  - id: grass:r.li.edgedensity
    title: Habitat edge per hectare around each cell
    summary: Slides a window over a class raster and gives the metres of boundary between classes for each hectare, for all classes or for one.
    distinguishes: Every boundary counts alike; r.li.cwed weights it by how unlike the two sides are, and line density is for vector lines.
    usage: specialist
    use_when:
      - Modelling deer, nest predators or other species that follow forest edges.
    verbs: [edge density, forest edge per hectare, ecotone length, edge effect]
    known_as:
      r: [landscapemetrics lsm_l_ed, lsm_c_ed]
      python: [pylandstats edge_density]
      other: [FRAGSTATS ED]
    requests:
      - Map how much forest edge there is per hectare.
      - Moving-window edge density from a land cover raster
      - Where do habitat boundaries crowd together?
    pitfalls:
      - Boundaries follow cell sides, so finer cells give more edge; compare only rasters of one cell size.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
      patch_type: {note: "One class code, to count only that class's boundaries."}
      "-b": {note: "Do not count the rim of the window as edge."}
    rules: {measures: planar, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, "-b": true, output: edge_density.tif}

  - id: grass:r.li.edgedensity.ascii
    title: Edge density of a whole landscape
    summary: Writes as text the metres of class boundary per hectare, for a whole class raster or each sample area.
    distinguishes: One figure for the study area, where r.li.edgedensity draws a map.
    usage: specialist
    folded_into: grass:r.li.edgedensity
    use_when:
      - Reporting how much edge a logging plan would add to a forest.
    verbs: [overall edge density, metres of edge per hectare, class-level ED]
    requests:
      - How many metres of edge per hectare does this landscape have?
      - Class-level ED for forest as a single value
      - Report boundary density for each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
      patch_type: {note: "One class code, to count only that class's boundaries."}
      "-b": {note: "Do not count the rim of the area as edge."}
    rules:
      measures: planar
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, edgedensity], keys: [edgedensity]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, patch_type: "2", output_txt: edge_density.txt}

  - id: grass:r.li.cwed
    title: Edge density weighted by contrast, around each cell
    summary: Slides a window over a class raster and gives the density of its boundaries, each scaled by a weight that you set for the pair of classes that meet.
    distinguishes: Lets forest against town count for more than forest against scrub; r.li.edgedensity needs no weights.
    usage: specialist
    use_when:
      - Rating the exposure of sensitive habitat to harsh neighbouring land uses.
    verbs: [contrast-weighted edge density, hard and soft edges, edge contrast]
    known_as:
      other: [FRAGSTATS CWED]
    requests:
      - Map habitat edges, counting abrupt ones more than gentle ones.
      - Moving-window CWED with a dissimilarity table
      - Where does woodland meet the most hostile land uses?
    pitfalls:
      - Edge and area are counted in cells; divide by the cell size in metres to get metres per hectare.
      - If the weights file ends in a line break, GRASS 8.4 sometimes stops with "wrong file format".
    facets:
      inputs: [{accepts: [raster]}, {accepts: [table], optional: true}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
      path: {note: "Text file with a line for each pair of classes, as 2,4,0.8: two codes and their contrast from 0 to 1."}
    rules: {measures: planar, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, path: extra/landscape-contrast.txt, output: contrast.tif}

  - id: grass:r.li.cwed.ascii
    title: Contrast-weighted edge density of a whole landscape
    summary: Writes as text the density of class boundaries scaled by your contrast weights, for a whole raster or each sample area.
    distinguishes: One figure for the study area, where r.li.cwed draws a map.
    usage: specialist
    folded_into: grass:r.li.cwed
    use_when:
      - Scoring development scenarios by the amount of harsh edge that each leaves.
    verbs: [overall CWED, edge contrast score, weighted boundary total]
    requests:
      - Give one score for how harsh the edges in this landscape are.
      - Landscape-level CWED from a weights file
      - Report weighted edge for each sample plot.
    pitfalls:
      - Edge and area are counted in cells; divide by the cell size in metres to get metres per hectare.
      - If the weights file ends in a line break, GRASS 8.4 sometimes stops with "wrong file format".
    facets:
      inputs: [{accepts: [raster]}, {accepts: [table], optional: true}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
      path: {note: "Text file with a line for each pair of classes, as 2,4,0.8: two codes and their contrast from 0 to 1."}
    rules:
      measures: planar
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, cwed], keys: [cwed]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, path: extra/landscape-contrast.txt, output_txt: contrast.txt}

  - id: grass:r.li.shape
    title: Landscape shape index around each cell
    summary: Slides a window over a class raster and compares the length of all its edges with the outline of a square of equal area; 1 is simplest, and more is more convoluted.
    distinguishes: Rates the whole mosaic of a raster; for the compactness of single polygons, use roundness.
    usage: specialist
    use_when:
      - Separating ragged natural vegetation from blocky plantations and fields.
    verbs: [landscape shape index, LSI, patch shape complexity]
    known_as:
      r: [landscapemetrics lsm_l_lsi]
      other: [FRAGSTATS LSI]
    requests:
      - Map how convoluted the land cover patches are.
      - Moving-window landscape shape index
      - Where are habitat outlines ragged and where are they simple?
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {measures: planar, any_direction: true}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: shape_index.tif}

  - id: grass:r.li.shape.ascii
    title: Shape index of a whole landscape
    summary: Writes as text how much more edge a class raster has than a plain square of its area, overall or in each sample area.
    distinguishes: One figure for the study area, where r.li.shape draws a map.
    usage: specialist
    folded_into: grass:r.li.shape
    use_when:
      - Following how irregular a city's built-up pattern becomes over the decades.
    verbs: [overall LSI, shape complexity score, irregularity of the mosaic]
    requests:
      - Give one number for how irregular this mosaic is.
      - Landscape-level LSI from a classified image
      - Report shape complexity for each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      measures: planar
      any_direction: true
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, shape], keys: [shape]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: shape_index.txt}
