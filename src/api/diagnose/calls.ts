import type { AdviceTable } from "./advice.js";

/** Faults in a call, a plan or a search. */
export const CALL_ADVICE: AdviceTable = {
  "UNKNOWN_OPERATION UNKNOWN_TOOL": [
    "No operation or tool has that name.",
    "Take a near name from the message, or use search_operations.",
  ],
  "UNKNOWN_ARGUMENT MISSING_ARGUMENT INVALID_ARGUMENT": [
    "An argument is misnamed, left out or in the wrong form.",
    "describe_operation gives each argument's name and form, and an example.",
  ],
  "OPERATION_WITHHELD ARGUMENT_WITHHELD": [
    "It could run code or reach outside the workspace, so it is withheld.",
    "Use the alternative that describe_operation names, or leave the argument out.",
  ],
  "UNSAFE_ARGUMENT UNSAFE_EXPRESSION": [
    "A name or expression could reach a shell, a file or the environment.",
    "Use plain names and functions of the row's own data, or a native: operation.",
  ],
  "INVALID_EXPRESSION INVALID_FORMULA": [
    "The expression or formula does not parse, or names something undefined.",
    'Put columns in double quotes and text in single quotes; a raster band is "name@1".',
  ],
  UNKNOWN_FIELD: [
    "The layer has no such column.",
    "describe_dataset lists the columns. A join may have added a prefix, or a shapefile cut the name.",
  ],
  "FIELD_TYPE_MISMATCH NUMBERS_AS_TEXT": [
    "A column holds text where numbers are expected.",
    "Convert it with native:refactorfields, or add |decimal=, or |nodata= to a CSV's path.",
  ],
  KIND_MISMATCH: [
    "The data is not of the kind that the argument takes.",
    "Add the converting step that the message names.",
  ],
  UNIT_REQUIRED: ["A bare distance on a layer in degrees would be taken as degrees.", 'Give a unit, as in "500 m".'],
  FILE_NOT_FOUND: ["The file is not in the workspace.", "describe_dataset with no path lists what is there."],
  "INVALID_PATH PATH_OUTSIDE_WORKSPACE": [
    "The path is hidden, malformed or outside the workspace.",
    "Copy the data into the workspace and give a relative path.",
  ],
  "LAYER_NOT_FOUND LAYER_NOT_NAMED": [
    "The file holds several layers, and none of them was named.",
    "Write file.gpkg|layername=NAME; describe_dataset lists them.",
  ],
  "OUTPUT_OVERWRITES_INPUT DUPLICATE_OUTPUT": [
    "An output would land on an input or on another output.",
    "Give each output a new path, or leave it unnamed.",
  ],
  OUTPUT_EXISTS: [
    "A file is already at an output's path.",
    "Choose another path, approve the question, or pass overwrite.",
  ],
  "PLAN_INVALID INVALID_PLAN INVALID_STEP": [
    "The plan is not valid, so nothing ran.",
    "validate_plan lists every fault; schemas/plan.schema.json has the form.",
  ],
  UNSUPPORTED_VERSION: [
    "The plan is of a version that this release does not read.",
    "Write it as version 1, or upgrade alidade.",
  ],
  TOO_MANY_STEPS: ["A plan may have 50 steps.", "Split it; a later plan reads an earlier one's files by path."],
  DUPLICATE_STEP_ID: ["Two steps share an id.", "Rename one, and the references to it."],
  FORWARD_REFERENCE: ["A step uses a result that is made after it.", "Move the step that makes it earlier."],
  UNKNOWN_REFERENCE: [
    "A $reference names no step, output or value.",
    "Correct it; for text that starts with $, write $$.",
  ],
  REFERENCE_EMPTY: [
    "An earlier step gave no value under that name.",
    "explain_run shows its values; an empty input is the usual reason.",
  ],
  "CONTRACT_UNSATISFIABLE CONTRACT_VIOLATED": [
    "The step does not give the kind, geometry or rows that its contract asks.",
    "Choose another operation or arguments, or correct the contract.",
  ],
  CONTRACT_UNCHECKED: [
    "The result does not show what the contract asks about.",
    "Check it yourself, or drop that part of the contract.",
  ],
  REPAIR_BUDGET_EXHAUSTED: ["The plan has had its three attempts.", "Stop, and tell the user what was tried."],
  "RESUME_TOKEN_INVALID RESUME_TOKEN_EXPIRED RESUME_TOKEN_STALE": [
    "The token was used, is over an hour old, or its files have changed.",
    "Make the call again, and ask the user again.",
  ],
  NOT_EXPORTABLE: [
    "The plan did not finish, a step's manifest has gone, or a step calls an outside tool.",
    "Run the plan again, without any outside tool, and export its new manifest.",
  ],
  OPERATION_DENIED: ["The settings bar this operation.", "Use another, or ask whoever keeps the settings."],
  ARGUMENT_FIXED: ["The preset fixes that argument.", "Leave it out, or call the operation behind the preset."],
  PATH_PROTECTED: ["The output would land on the settings, a catalogue, a model or a plugin.", "Choose another path."],
  REPLAY_REFUSED: ["The outside call needs approval, or may not be safe to repeat.", "Run it again yourself."],
  NOT_VERIFIED: ["The result is an outside tool's word, and was not checked.", "Check it before relying on it."],
  RESULT_CUT: ["The result is too large for a reply.", "Read the rest in its manifest."],
  UNKNOWN_RUN: ["This workspace has no such run.", 'Use the "run" of a reply, or leave it out for the last.'],
  "EMPTY_QUERY QUERY_TRUNCATED QUERY_NOT_ENGLISH": [
    "The query is empty, very long or not in English.",
    "Describe one job in an English sentence or two.",
  ],
  "RANKERS_DISAGREE WEAK_MATCH": [
    "The words match no operation clearly.",
    "Read each candidate, reword the query, or declare inputs and produces.",
  ],
  NO_SUCH_OPERATION: [
    "The catalogue has no operation for this job.",
    "Use the tool that the message names, or the closest operation if its limits suit you.",
  ],
  FACET_MISMATCH: [
    "The best match for the words fails a declared facet.",
    "Check the facet in the first candidate's excluded_by. If it is right, take the next candidate.",
  ],
  UNKNOWN_FAMILY: ["That family is not one of ours, and was ignored.", "list_capabilities names the families."],
  VALUES_CUT: [
    "One row holds more text than a reply can carry.",
    "Ask for fewer columns, or split the long one with native:fieldcalculator and substr().",
  ],
  LISTING_CUT: [
    "The workspace has more files than one reply lists.",
    "Pass next_offset as offset, or give a name or a folder.",
  ],
};
