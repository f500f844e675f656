import type { Catalog } from "../catalog/catalog.js";
import type { Entry } from "../catalog/entry.js";

export interface ContractFault {
  id: string;
  path: string[];
  message: string;
}

export async function contractFaults(_catalog: Catalog, _entries: readonly Entry[]): Promise<ContractFault[]> {
  return [];
}
