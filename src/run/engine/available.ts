import { engineOf } from "../../catalog/engines.js";
import type { Operation } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import type { EngineFacts } from "../../worker/protocol.js";

export function requireAlgorithm({ algorithms, versions, exactextract }: EngineFacts, operation: Operation): void {
  const needed = operation.rules.needs ?? (operation.engine.runs === "own" ? [] : [operation.id]);
  const lacking = needed.find((id) => (id === "exactextract" ? !exactextract : !algorithms.includes(id)));
  if (!lacking) return;
  const isApart = !lacking.includes(":") || engineOf(lacking).program;
  const fix = isApart ? "It needs a part that" : "It is in QGIS 3.44, which";
  throw new AlidadeError(
    "OPERATION_UNAVAILABLE",
    `This QGIS (${versions.qgis}) lacks ${lacking}. ${fix} "alidade setup --own" installs.`,
  );
}
