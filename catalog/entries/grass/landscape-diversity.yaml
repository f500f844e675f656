version: 1
entries:
  - id: grass:r.li.shannon
    title: Shannon diversity of land cover around each cell
    summary: Slides a window over a class raster and gives the entropy of the class shares in it, which is 0 for one class and grows with more classes more evenly mixed.
    distinguishes: Reflects both how many classes there are and how evenly they share the ground; r.li.richness gives only the first, r.li.pielou only the second.
    usage: occasional
    use_when:
      - Making a habitat heterogeneity predictor for bird or pollinator models.
      - Measuring land use mix in a city, or crop diversity in a farming region.
    verbs: [Shannon index, landscape diversity, habitat heterogeneity, land use mix entropy, SHDI]
    known_as:
      r: [landscapemetrics lsm_l_shdi, rasterdiv Shannon]
      python: [pylandstats shannon_diversity_index]
      other: [FRAGSTATS SHDI, SAGA Diversity of Categories]
    requests:
      - Map how varied the land cover is around each cell.
      - Shannon diversity index from a CORINE raster with a moving window
      - I need a habitat heterogeneity layer for a species model.
      - Shannon-Wiener entropy of land use classes
      - Where is the farmland a monoculture and where is it a rich mosaic?
    pitfalls:
      - A rim half a window wide is left as nodata.
      - A finer legend raises the index, so compare only maps with the same classes.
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
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: shannon.tif}

  - id: grass:r.li.shannon.ascii
    title: Shannon diversity of a whole landscape
    summary: Writes as text the entropy of the class shares, for a whole class raster or each sample area.
    distinguishes: One diversity figure for the study area, where r.li.shannon draws a map.
    usage: specialist
    folded_into: grass:r.li.shannon
    use_when:
      - Quoting an estate's habitat diversity before and after restoration.
    verbs: [overall Shannon index, landscape-level SHDI, diversity score]
    requests:
      - What is the Shannon index of this land cover map as a whole?
      - Single SHDI value for a study area
      - Report habitat diversity for each sample plot.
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
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, shannon], keys: [shannon]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: shannon.txt}

  - id: grass:r.li.simpson
    title: Simpson diversity of land cover around each cell
    summary: Slides a window over a class raster and gives the chance, from 0 to 1, that two cells drawn from it belong to different classes.
    distinguishes: Governed by the common classes, where r.li.shannon responds more to rare ones.
    usage: specialist
    use_when:
      - Mapping cover diversity in a way that stray misclassified cells hardly disturb.
    verbs: [Simpson index, Gini-Simpson, SIDI]
    known_as:
      r: [landscapemetrics lsm_l_sidi]
      other: [FRAGSTATS SIDI]
    requests:
      - Map Simpson's diversity of the vegetation classes.
      - Moving-window Gini-Simpson index on a categorical raster
      - How likely are two nearby cells to be different habitats?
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
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: simpson.tif}

  - id: grass:r.li.simpson.ascii
    title: Simpson diversity of a whole landscape
    summary: Writes as text the chance that two random cells differ in class, for a whole raster or each sample area.
    distinguishes: One figure for the study area, where r.li.simpson draws a map.
    usage: specialist
    folded_into: grass:r.li.simpson
    use_when:
      - Ranking farms by crop diversity on a scale from 0 to 1.
    verbs: [overall Simpson index, landscape-level SIDI, one minus sum of squared shares]
    requests:
      - What is Simpson's index for the whole crop map?
      - Single SIDI value from a land cover GeoTIFF
      - Report Gini-Simpson diversity for each sample plot.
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
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, simpson], keys: [simpson]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: simpson.txt}

  - id: grass:r.li.renyi
    title: Rényi diversity of a chosen order around each cell
    summary: Slides a window over a class raster and gives a generalised entropy whose order sets how much rare classes matter.
    distinguishes: A tunable family that runs from richness at low orders to dominance at high ones; order 1 would be r.li.shannon.
    usage: specialist
    use_when:
      - Checking whether a pattern of diversity holds however rare habitats are weighted.
    verbs: [Renyi entropy, generalised entropy, diversity profile]
    known_as:
      r: [rasterdiv Renyi]
    requests:
      - Map Renyi entropy of order 2 for the land cover.
      - Moving-window generalised entropy with an alpha parameter
      - Make diversity maps that weight rare classes more or less.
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
      alpha: {note: "The order, a positive number other than 1; higher favours the common classes."}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, alpha: "2", output: renyi.tif}

  - id: grass:r.li.renyi.ascii
    title: Rényi diversity of a whole landscape
    summary: Writes as text the generalised entropy of the class shares at one order, for a whole raster or each sample area.
    distinguishes: One figure for the study area, where r.li.renyi draws a map.
    usage: specialist
    folded_into: grass:r.li.renyi
    use_when:
      - Collecting values at several orders to plot a region's diversity profile.
    verbs: [overall Renyi entropy, point on a diversity profile, log of a Hill number]
    requests:
      - What is the Renyi entropy of the whole map at order 0.5?
      - Values for a Renyi diversity profile of a study area
      - Report generalised entropy for each sample plot.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      input: {note: "Whole-number classes, such as land cover.", role: classes}
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
      alpha: {note: "The order, a positive number other than 1; higher favours the common classes."}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, renyi], keys: [renyi]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, alpha: "2", output_txt: renyi.txt}

  - id: grass:r.li.richness
    title: Number of cover classes around each cell
    summary: Slides a window over a class raster and gives how many different classes occur in it, however little ground each has.
    distinguishes: Counts kinds of cover, not patches as r.li.patchnum does; r.neighbors gives the same count with a simpler window setting.
    usage: specialist
    use_when:
      - Finding spots where an animal has many habitat types within reach.
    verbs: [patch richness, habitat richness, variety of cover types]
    known_as:
      r: [landscapemetrics lsm_l_pr]
      other: [FRAGSTATS PR]
    requests:
      - Map how many habitat types occur near each cell.
      - Moving-window patch richness
      - Where do the most kinds of land cover come together?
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
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: richness.tif}

  - id: grass:r.li.richness.ascii
    title: Number of cover classes in a whole landscape
    summary: Writes as text how many different classes a raster holds, overall or in each sample area.
    distinguishes: One count for the study area, where r.li.richness draws a map; a unique values report also lists the classes.
    usage: specialist
    folded_into: grass:r.li.richness
    use_when:
      - Recording the habitat types present in each square of a monitoring scheme.
    verbs: [overall patch richness, landscape-level PR, habitat type tally]
    requests:
      - How many habitat types does the study area contain?
      - Landscape-level patch richness as one value
      - Report cover richness for each sample plot.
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
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, richness], keys: [richness]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: richness.txt}

  - id: grass:r.li.pielou
    title: Evenness of land cover around each cell
    summary: Slides a window over a class raster and gives how equally its classes share the ground, up to 1 for equal shares.
    distinguishes: Shannon diversity with the effect of the number of classes divided out; r.li.dominance runs the opposite way.
    usage: specialist
    use_when:
      - Comparing the balance of land uses between places that have different numbers of them.
    verbs: [Pielou evenness, equitability, SHEI]
    known_as:
      r: [landscapemetrics lsm_l_shei, rasterdiv Pielou]
      other: [FRAGSTATS SHEI]
    requests:
      - Map how evenly the cover types are balanced.
      - Moving-window Pielou's J on a land use raster
      - Where do the habitats occur in equal proportions?
    pitfalls:
      - Evenness has no meaning in a window that holds a single class.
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
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: evenness.tif}

  - id: grass:r.li.pielou.ascii
    title: Evenness of a whole landscape
    summary: Writes as text how equally the classes share a raster, overall or in each sample area.
    distinguishes: One figure for the study area, where r.li.pielou draws a map.
    usage: specialist
    folded_into: grass:r.li.pielou
    use_when:
      - Stating how balanced a municipality's land uses are.
    verbs: [overall evenness, landscape-level SHEI, equitability score]
    requests:
      - What is the evenness of the whole land cover map?
      - Single Shannon evenness value for a study area
      - Report Pielou's J for each sample plot.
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
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, pielou], keys: [pielou]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: evenness.txt}

  - id: grass:r.li.dominance
    title: Dominance of one cover class around each cell
    summary: Slides a window over a class raster and gives how far its diversity falls short of the most that its classes allow; high values mean that one prevails.
    distinguishes: Says how strongly some class prevails, not which; a majority filter names the class, and r.li.pielou measures balance.
    usage: specialist
    use_when:
      - Showing where one crop or plantation type has crowded out the other covers.
    verbs: [dominance index, landscape homogenisation, lopsided class shares]
    requests:
      - Map how strongly a single land cover dominates.
      - Moving-window landscape dominance index
      - Where is the mix of habitats most lopsided?
    pitfalls:
      - A window with only one class scores 0, the same as a perfectly even mix.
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
      arguments: {input: landcover.tif, config: extra/landscape-window.txt, output: dominance.tif}

  - id: grass:r.li.dominance.ascii
    title: Dominance index of a whole landscape
    summary: Writes as text how far a few classes prevail over the rest, for a whole raster or each sample area.
    distinguishes: One figure for the study area, where r.li.dominance draws a map.
    usage: specialist
    folded_into: grass:r.li.dominance
    use_when:
      - Tracking a region's drift towards monoculture from one survey to the next.
    verbs: [overall dominance, landscape-level dominance, monoculture score]
    requests:
      - Give one dominance value for this land use map.
      - Landscape dominance as maximum minus observed diversity
      - Report how lopsided the cover is in each sample plot.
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
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, dominance], keys: [dominance]}
    example:
      arguments: {input: landcover.tif, config: extra/landscape-whole.txt, output_txt: dominance.txt}

  - id: grass:r.li.mpa
    title: Mean pixel attribute in a landscape window
    summary: Slides a landscape-metrics window over a raster and gives the average of the cells in it that have data.
    distinguishes: A focal mean that shares its window file with the other r.li metrics; for ordinary smoothing, r.neighbors is simpler.
    usage: specialist
    use_when:
      - Averaging habitat quality over exactly the windows used for other landscape metrics.
    verbs: [mean pixel attribute, MPA, average under an r.li window]
    requests:
      - Add mean pixel attribute to my set of landscape metric maps.
      - MPA index with an r.li configuration file
      - Average the habitat score over the same windows as the diversity map.
    pitfalls:
      - The mean of class codes is meaningless, unless they are 0 and 1.
    facets:
      inputs: [{accepts: [raster]}]
      produces: [raster, number]
      grid: [same]
      reach: [neighbourhood]
      family: [statistics]
    parameters:
      config: {note: "Text file of three lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA -1|-1|h|w, then MOVINGWINDOW. h and w are the odd window size in cells divided by the rows and by the columns of the raster."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules: {crs: ignored, measures: nothing}
    example:
      arguments: {input: friction.tif, config: extra/landscape-window.txt, output: mean_attribute.tif}

  - id: grass:r.li.mpa.ascii
    title: Mean pixel attribute of landscape sample areas
    summary: Writes as text the average cell value in each sample area of a landscape-metrics set-up.
    distinguishes: One figure a sample area, where r.li.mpa draws a map; for polygons, use zonal statistics.
    usage: specialist
    folded_into: grass:r.li.mpa
    use_when:
      - Adding a mean habitat score to metrics gathered on the same sampling frame.
    verbs: [overall MPA, sample area mean, r.li average as text]
    requests:
      - Report the mean pixel attribute for each r.li sample area.
      - Landscape-level MPA value
      - Average habitat score within my sampling frame
    facets:
      inputs: [{accepts: [raster]}]
      produces: [number, table, description]
      family: [statistics]
    parameters:
      config: {note: "Text file that says where to measure. For the whole raster, two lines: SAMPLINGFRAME 0|0|1|1, then SAMPLEAREA 0.0|0.0|1.0|1.0."}
      config_txt: {note: "Those lines as text, in place of the file.", role: file_text}
    rules:
      crs: ignored
      measures: nothing
      report:
        - {rows: '^RESULT (\d+)\|(\S+)', columns: [sample, mpa], keys: [mpa]}
    example:
      arguments: {input: friction.tif, config: extra/landscape-whole.txt, output_txt: mean_attribute.txt}
