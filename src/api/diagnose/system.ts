import type { AdviceTable } from "./advice.js";

/** The machine, the install and our own state. */
export const SYSTEM_ADVICE: AdviceTable = {
  "QGIS_NOT_FOUND OPERATION_UNAVAILABLE": [
    "QGIS, or the part of it that this needs, is not installed.",
    'Run "alidade setup", or set ALIDADE_QGIS_PREFIX.',
  ],
  "QGIS_START_FAILED INSTALL_FAILED": [
    "QGIS could not be installed or started.",
    'Run "alidade doctor", then "alidade setup".',
  ],
  WORKER_CRASHED: [
    "QGIS crashed; no file was changed.",
    "Try once more; if it recurs, check the input's validity or use another provider's operation.",
    "If it was ended by SIGKILL, something outside did that; see whether the machine ran short of memory.",
  ],
  "OPERATION_FAILED ENGINE_MESSAGE": [
    "The engine reported trouble in its own words.",
    "Read its text, and check the inputs with describe_dataset.",
  ],
  MEMORY_LIMIT: [
    "The job ran out of memory.",
    "Use a smaller area or coarser cells, or raise limits.memory_mb in the settings.",
  ],
  "TIME_LIMIT LIMIT_EXCEEDED": [
    "The job is over a limit of time or size.",
    "Use a smaller area or coarser cells, or raise the limit in the settings.",
  ],
  DISK_FULL: ["The disk is full.", "Free some space and run again."],
  PERMISSION_DENIED: ["This user may not read or write there.", "Use a workspace that can be written."],
  "INPUT_CHANGED OUTPUT_CHANGED OUTPUT_IN_USE": [
    "Another program holds or changed the file.",
    "Close it there and run again, or use another path.",
  ],
  WORKSPACE_BUSY: [
    "Another alidade process was suspended in the middle of writing its outputs.",
    "Resume or end that process, and try again.",
  ],
  "CANCELLED SHUTTING_DOWN INTERRUPTED": [
    "The run was stopped before its end.",
    "Run it again; a plan reuses its finished steps.",
  ],
  "MANIFEST_NOT_FOUND MANIFEST_INVALID": [
    "The manifest is missing, damaged or of another kind.",
    "Use the path that the reply gave, or run again.",
  ],
  STATE_UNREADABLE: [
    "A file under .alidade is damaged.",
    "Delete the file that the message names; no data is kept there.",
  ],
  WORKSPACE_NOT_FOUND: ["The workspace is not a folder.", "Create it, or pass --workspace."],
  CONFIG_INVALID: ["The settings file is not valid.", "Correct it against schemas/config.schema.json."],
  "CATALOG_INVALID CATALOG_NOT_FOUND": [
    "A catalogue folder is missing or not valid.",
    'Check its path, and run "alidade catalog validate".',
  ],
  "MODEL_DOWNLOAD_FAILED MODEL_HASH_MISMATCH MODEL_NOT_FOUND MODEL_NOT_PREPARED MODEL_UNAVAILABLE": [
    "The search model is missing or damaged; search by words still works.",
    'Run "alidade setup", or set ALIDADE_MODEL_DIR.',
  ],
  MULTILINGUAL_UNAVAILABLE: [
    "The model for other languages than English is not there yet.",
    'Run "alidade setup", or search in English.',
  ],
  "MODEL_RUNTIME_MISSING CONTEXTUAL_UNAVAILABLE": [
    "The optional model runtime is not available.",
    "Install @huggingface/transformers and onnxruntime-node.",
  ],
  INTERNAL_ERROR: ["This is a fault in alidade.", "Report it, with the message and the call."],
};
