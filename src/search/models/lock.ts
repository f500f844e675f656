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

const lock = JSON.parse(readFileSync(packagePath("models.lock"), "utf8"));

/** The sentence encoder: the contextual ranker runs it, and the static table is distilled from it. */
export const ENCODER: PinnedModel = lock.encoder;
/** The encoder for queries that are not in English. */
export const MULTILINGUAL: PinnedModel = lock.multilingual;

const recipeOf = ({ revision }: PinnedModel): string => `${revision.slice(0, 8)}-1`;

/** Names every file derived from a model. Raise the number when the way of making a vector changes. */
export const VECTOR_RECIPES = {
  static: recipeOf(ENCODER),
  contextual: recipeOf(ENCODER),
  multilingual: recipeOf(MULTILINGUAL),
};
