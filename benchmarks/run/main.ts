/** What a checked run costs against bare QGIS. Name jobs or parts to run only those, and x1 or x10 for one scale. */
import { JOBS } from "./jobs.js";
import * as service from "./service.js";
import { openStand } from "./stand.js";
import { HEADER, rowOf } from "./table.js";

const given = process.argv.slice(2);
const names = given.filter((name) => !/^x\d+$/.test(name));
const scales = [1, 10].filter((scale) => given.length === names.length || given.includes(`x${scale}`));
const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);

const stand = await openStand();
try {
  const small = JOBS.find(({ name }) => name === "small");
  await stand.engine.pool.use(async () => {});
  // Once unmeasured, so that both sides are warm.
  if (small) await rowOf(stand, small, 1);
  console.log(HEADER);
  for (const scale of scales)
    for (const job of JOBS.filter(({ name }) => isWanted(name))) console.log(await rowOf(stand, job, scale));
  for (const [name, part] of Object.entries(service))
    if (isWanted(name) && scales[0] === 1) console.log(await part(stand));
} finally {
  await stand.close();
}
