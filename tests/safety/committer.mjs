/** Commits a folder's files into a workspace as a run would, without the cost of starting QGIS for each kill. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { commit, whileLocked } from "../../dist/workspace/commit.js";
import { Scratch, scratchRoot } from "../../dist/workspace/scratch.js";
import { Workspace } from "../../dist/workspace/workspace.js";

const [root, made, ...displaced] = process.argv.slice(2);
const workspace = new Workspace(root);
const scratch = new Scratch(workspace, scratchRoot(workspace));
const staged = scratch.folder();
cpSync(made, staged, { recursive: true });
const names = readdirSync(staged).sort((a, b) => b.length - a.length);
const moves = names.map((name) => ({ from: join(staged, name), to: join(root, name) }));
const leaving = displaced.map((name) => join(root, name));
await whileLocked(workspace, () => commit(workspace, scratch, leaving, moves));
scratch.remove();
