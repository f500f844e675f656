/** Runs one buffer for each output named, all at once. */
import { createAlidade } from "../../dist/index.js";

const [workspace, ...outputs] = process.argv.slice(2);
const alidade = await createAlidade({ workspace, workers: 1 });
const run = (OUTPUT) =>
  alidade.runOperation({
    operation: "native:buffer",
    arguments: { INPUT: "wells.geojson", DISTANCE: "1 m", OUTPUT },
    overwrite: !OUTPUT.includes("|"),
  });
for (const { status } of await Promise.all(outputs.map(run))) console.log(status);
await alidade.close();
