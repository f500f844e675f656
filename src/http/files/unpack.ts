import { renameSync, statSync } from "node:fs";
import { relative } from "node:path";
import { AlidadeError } from "../../core/errors.js";
import type { Runner } from "../../run/runner.js";
import { keptName, withoutCommonFolder } from "./names.js";
import type { Arrival } from "./receive.js";

/** Sparse tables and rasters shrink a hundredfold, but a small archive must not be able to fill the disk. */
const MOST_GROWTH = 200;
const ALWAYS_ALLOWED_BYTES = 500e6;

export const bytesOf = (arrivals: Arrival[]): number =>
  arrivals.reduce((sum, { file }) => sum + statSync(file).size, 0);

function unpack(runner: Runner, { name, file }: Arrival, room: number): Promise<Arrival[]> {
  return runner.toLook(async ({ qgis, scratch }) => {
    const folder = scratch.folder();
    const members = await qgis.call("unzip", { path: file, folder, max_bytes: room }).catch((error) => {
      if (error.code !== "OPERATION_FAILED") throw error;
      const fix = "It may be damaged, or need a password. Unpack it yourself, and add its files.";
      throw new AlidadeError("UNREADABLE_DATASET", `${name} cannot be unpacked. ${fix}`);
    });
    if (!members) {
      const problem = `${name} would unpack to over ${Math.round(room / 1e6)} MB, or over 10,000 files.`;
      throw new AlidadeError("LIMIT_EXCEEDED", `${problem} Unpack it yourself, and add the files that you need.`);
    }
    const kept = [...new Set(members)].flatMap((member) => {
      const name = keptName(relative(folder, member));
      return name ? { name, member } : [];
    });
    return withoutCommonFolder(kept.map((one) => one.name)).map((inside, at) => {
      renameSync(scratch.realPathOf(kept[at]?.member as string), `${file}-${at}`);
      // A zipped geodatabase often has only the folder's files in it, and the archive's name for its own.
      const stem = name.slice(0, -".zip".length);
      return {
        name: `${/\.gdb\//i.test(inside) ? stem.replace(/\.gdb$/i, "") : stem}/${inside}`,
        file: `${file}-${at}`,
      };
    });
  });
}

/** The same files, with each zip replaced by a folder of its name. Together they stay within `limits.input_mb`. */
export async function withZipsUnpacked(runner: Runner, arrivals: Arrival[]): Promise<Arrival[]> {
  const isZip = ({ name }: Arrival): boolean => /\.zip$/i.test(name);
  const [zips, files] = [arrivals.filter(isZip), arrivals.filter((one) => !isZip(one))];
  const plausible = bytesOf(files) + Math.max(ALWAYS_ALLOWED_BYTES, MOST_GROWTH * bytesOf(zips));
  const most = Math.min(runner.limits.input_mb * 1e6, plausible);
  for (const zip of zips) files.push(...(await unpack(runner, zip, most - bytesOf(files))));
  return files;
}
