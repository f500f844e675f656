import type { DatasetDescription } from "../describe/dataset.js";
import type { OperationDescription } from "../describe/operation.js";
import type { PlanHost } from "../plan/host.js";
import type { SearchRequest, SearchResult } from "../search/schema.js";

/** What the planner may use: the same look-ups that an agent has, and nothing that writes. */
export interface PlannerHost {
  plans: PlanHost;
  search(request: SearchRequest): Promise<SearchResult>;
  describeOperation(id: string): Promise<OperationDescription>;
  describeDataset(path: string): Promise<DatasetDescription>;
}
