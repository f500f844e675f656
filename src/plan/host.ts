import type { Approvals } from "../run/jobs/approvals.js";
import type { Operations } from "../run/operations.js";
import type { Runner } from "../run/runner.js";
import type { HeaderReader } from "../worker/header-reader.js";
import type { Workspace } from "../workspace/workspace.js";

/** What a plan needs of the engine. */
export interface PlanHost {
  workspace: Workspace;
  operations: Operations;
  runner: Runner;
  headers: HeaderReader;
  approvals: Approvals;
}
