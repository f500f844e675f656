version: 1
entries:
  - id: native:calculateexpression
    title: Evaluate one expression inside a model
    summary: Works out a single value for later steps of a graphical model.
    distinguishes: One value for a model's wiring; the field calculator gives one for every row.
    usage: specialist
    withheld: {reason: It only passes a value between steps of QGIS's model designer., use_instead: [native:fieldcalculator, native:basicstatisticsforfields]}
    use_when: [A model derives a parameter from its inputs.]
    verbs: [model value, evaluate once, derived parameter]
    requests:
      - Compute a value to feed the next model step.
      - Using an expression result as a modeler input
      - Derive a parameter inside my model.
    facets: {inputs: [], produces: [number, description]}

  - id: native:condition
    title: Branch a model on a condition
    summary: Decides which steps of a graphical model run.
    distinguishes: Switches whole steps on or off and does not test rows.
    usage: specialist
    withheld: {reason: It is a control of QGIS's model designer and does nothing alone.}
    use_when: [Part of a model is optional.]
    verbs: [conditional branch, skip a step, model logic]
    requests:
      - Run this model step only when the box is ticked.
      - Branching in the graphical modeler
      - Skip the rest of the model if nothing was found.
    facets: {inputs: [], produces: [description]}

  - id: native:createdirectory
    title: Create a folder from a model
    summary: Makes a folder, and any missing parents, for later steps to write into.
    distinguishes: Touches the file system only and yields no dataset.
    usage: specialist
    withheld: {reason: It is a model designer step that can make folders anywhere on the computer.}
    use_when: [A model sorts its results into dated folders.]
    verbs: [mkdir, make folder, output directory]
    requests:
      - Make a folder for the model's results.
      - Creating a directory in the modeler
      - Set up the nested output folders.
    facets: {inputs: [], produces: [description]}

  - id: native:filter
    title: Route features to several outputs in a model
    summary: Sends each feature down whichever branches of a model have a condition that it meets.
    distinguishes: Its outputs can be defined only in the model designer; extract by expression does one condition at a time.
    usage: specialist
    folded_into: native:extractbyexpression
    withheld: {reason: Its conditions can be set only in QGIS's model designer., use_instead: [native:extractbyexpression, native:splitvectorlayer]}
    use_when: [A model treats classes of feature differently.]
    verbs: [feature filter, route rows, multiple filtered outputs]
    requests:
      - Send features to different branches by rule.
      - Feature filter in the modeler
      - Divert the failing rows to another output.
    facets:
      inputs: [{accepts: [table]}]
      produces: [as_input]
      cardinality: [fewer]
      changes: [neither]
      family: [selection]

  - id: native:filterlayersbytype
    title: Branch a model on vector or raster input
    summary: Passes a dataset to one branch of a model if it is vector and another if it is raster.
    distinguishes: Routes whole datasets; filter by geometry type routes features.
    usage: specialist
    withheld: {reason: It only steers data between steps of QGIS's model designer.}
    use_when: [One model must accept either kind of data.]
    verbs: [branch by data type, vector or raster switch, route datasets]
    requests:
      - Let my model take either rasters or vectors.
      - Branch on layer type in the modeler
      - Send rasters down a different model path.
    facets:
      inputs: [{accepts: [vector, raster]}]
      produces: [description]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]

  - id: native:loadlayer
    title: Add a model's result to the open project
    summary: Puts a dataset in the desktop application's layer list under a given name.
    distinguishes: Affects the display only and writes no file.
    usage: specialist
    withheld: {reason: It needs an open QGIS project.}
    use_when: [A model should show an intermediate result.]
    verbs: [load into project, add to canvas, show in layers panel]
    requests:
      - Add the output to my QGIS project.
      - Loading a model result automatically
      - Make it appear in the layers panel.
    facets:
      inputs: [{accepts: [table, raster]}]
      produces: [map]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]

  - id: native:raiseexception
    title: Stop a model with an error
    summary: Aborts a graphical model with your message, always or when a condition holds.
    distinguishes: Ends the run, where a warning lets it carry on.
    usage: specialist
    withheld: {reason: It is a control of QGIS's model designer and does nothing alone.}
    use_when: [A model should refuse bad inputs.]
    verbs: [abort model, throw error, assert]
    requests:
      - Stop the model if the input is empty.
      - Raising a custom error in the modeler
      - Abort the run with a message.
    facets: {inputs: [], produces: [description]}

  - id: native:raisemessage
    title: Write a note to a model's log
    summary: Prints a line of information while a graphical model runs.
    distinguishes: Purely informative, with no warning colour and no effect on the run.
    usage: specialist
    withheld: {reason: It only writes to the log of a model in QGIS's designer.}
    use_when: [A long model reports its progress.]
    verbs: [log a message, print progress, debug note]
    requests:
      - Print a progress note from my model.
      - Logging text in the modeler
      - Say in the log which branch ran.
    facets: {inputs: [], produces: [description]}

  - id: native:raisewarning
    title: Write a warning to a model's log
    summary: Flags a concern while a graphical model runs, always or when a condition holds.
    distinguishes: The run continues, where an exception ends it.
    usage: specialist
    withheld: {reason: It only writes to the log of a model in QGIS's designer.}
    use_when: [A model's user should hear about doubtful settings.]
    verbs: [warn, caution the user, non-fatal alert]
    requests:
      - Warn whoever runs the model about a large setting.
      - Conditional warning in the modeler
      - Flag the problem but let the model finish.
    facets: {inputs: [], produces: [description]}

  - id: native:renamelayer
    title: Change a layer's display name in a model
    summary: Sets the name by which later model steps know a dataset.
    distinguishes: Renames neither the file nor a column.
    usage: specialist
    withheld: {reason: The name lasts only within a model or an open project., use_instead: [native:savefeatures]}
    use_when: [Intermediate results need tidy names before packaging.]
    verbs: [rename layer, name a model output, display name]
    requests:
      - Give the model's output a proper name.
      - Renaming a temporary layer in the modeler
      - Change the name shown in the legend.
    facets:
      inputs: [{accepts: [table, raster]}]
      produces: [description]
      cardinality: [same_as_input]
      changes: [neither]
      grid: [same]
      reach: [cell]

  - id: native:savelog
    title: Save a model's log
    summary: Writes the messages of the running graphical model to a text or HTML file.
    distinguishes: Records a model run and not any dataset.
    usage: specialist
    withheld: {reason: It has a log to save only inside a model in QGIS's designer.}
    use_when: [A model's run must be documented.]
    verbs: [save log, export messages, run record]
    requests:
      - Keep the model's log as a file.
      - Exporting the modeler log to HTML
      - Store the messages from this model run.
    facets: {inputs: [], produces: [description]}

  - id: native:setprojectvariable
    title: Set a project variable
    summary: Stores a named value in the open project for labels, layouts and expressions to read.
    distinguishes: Changes a project setting and no data.
    usage: specialist
    withheld: {reason: It needs an open QGIS project.}
    use_when: [A layout's title depends on a model's input.]
    verbs: [project variable, store a setting, expression variable]
    requests:
      - Set the project's client variable.
      - Updating a project variable from a model
      - Store the run date for the layout to show.
    facets: {inputs: [], produces: [description]}

  - id: native:stringconcatenation
    title: Join two pieces of text in a model
    summary: Puts two text values end to end for a later step of a graphical model.
    distinguishes: Joins two constants; the field calculator joins columns.
    usage: specialist
    withheld: {reason: It only passes a value between steps of QGIS's model designer., use_instead: [native:fieldcalculator]}
    use_when: [A model builds a file name from its inputs.]
    verbs: [build a name, add a suffix, model text]
    requests:
      - Add a suffix to the name given to my model.
      - Building an output path in the modeler
      - Put two model inputs together as one string.
    facets: {inputs: [], produces: [description]}
