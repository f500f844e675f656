import { readFileSync } from "node:fs";
import { packagePath } from "../../core/package.js";

export interface PinnedFile {
  bytes: number;
  sha256: string;
}

export interface PinnedModel {
  repository: string;
  revision: string;
  files: Record<string, PinnedFile>;
}

/** The sentence encoder: the contextual ranker runs it, and the static table is distilled from it. */
export const ENCODER: PinnedModel = JSON.parse(readFileSync(packagePath("models.lock"), "utf8")).encoder;
