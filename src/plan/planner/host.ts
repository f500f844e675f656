import type { OperationDescription } from "../../arguments/describe.js";
import type { DatasetDescription } from "../../datasets/describe.js";
import type { SearchRequest, SearchResult } from "../../search/schema.js";
import type { PlanHost } from "../host.js";

/** What the planner may use: the same look-ups that an agent has, and nothing that writes. */
export interface PlannerHost {
  plans: PlanHost;
  search(request: SearchRequest): Promise<SearchResult>;
  describeOperation(id: string): Promise<OperationDescription>;
  describeDataset(path: string): Promise<DatasetDescription>;
}
