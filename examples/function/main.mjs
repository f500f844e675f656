import { createAlidade, defineOperation } from "alidade";
import { z } from "zod";

const peakRunoff = defineOperation({
  id: "acme:peak_runoff",
  description: "Peak storm runoff of a small catchment by the rational method, in cubic metres a second.",
  facets: { inputs: [], produces: "number" },
  input: z.object({ coefficient: z.number().min(0).max(1), mm_per_hour: z.number(), hectares: z.number() }),
  retry: true,
  run: ({ coefficient, mm_per_hour, hectares }) => ({ flow: (coefficient * mm_per_hour * hectares) / 360 }),
});

const alidade = await createAlidade({ operations: [peakRunoff] });
const { values } = await alidade.runOperation({
  operation: peakRunoff.id,
  arguments: { coefficient: 0.5, mm_per_hour: 72, hectares: 20 },
});
console.log(JSON.stringify(values));
await alidade.close();
