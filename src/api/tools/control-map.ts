import { z } from "zod";
import { FIELDS, MAP_EVENTS } from "../map/events.js";
import { mapHubOf } from "../map/hub.js";
import { defineTool } from "../tool.js";

const events = Object.values(MAP_EVENTS).map(({ name, description }) => `${name} (${description})`);

const controlMapTool = defineTool({
  name: "control_map",
  title: "Show something on the user's map",
  description:
    "Drives the map that the user has open, and changes no file. A layer that is named is put on the map if it is " +
    `not there yet. Fails with NO_PAGE_ATTACHED when no map is open. The events and their fields: ${events.join("; ")}.`,
  // One flat object, since clients reject a union. The event's own schema then checks what was given.
  input: z.strictObject({
    event: z.string().describe(`${Object.keys(MAP_EVENTS).join(", ")}, or an event that this server has added.`),
    ...z.object(FIELDS).partial().shape,
    data: z.record(z.string(), z.unknown()).optional().describe("The fields of an event that this server has added."),
  }),
  output: z.object({
    status: z.enum(["ok"]),
    event: z.string(),
    delivered: z.int().describe("How many maps it was sent to. A map that cannot carry it out tells the user."),
  }),
  effect: "shows",
  reachesOut: () => false,
  isAvailable: (engine) => mapHubOf(engine).address !== undefined,
  async run(engine, { event, data, ...fields }) {
    const hub = mapHubOf(engine);
    return { status: "ok" as const, event, delivered: hub.send(hub.message(event, { ...data, ...fields })) };
  },
});

export const MAP_TOOLS = { controlMap: controlMapTool };
