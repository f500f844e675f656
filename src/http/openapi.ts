import { z } from "zod";
import { publishedSchema, type Tool } from "../api/tool.js";
import { VERSION } from "../core/package.js";

const envelope = z.object({
  status: z.literal("error"),
  code: z.string().describe("Stable: branch on this."),
  message: z.string().describe("The cause and the fix."),
  details: z.record(z.string(), z.unknown()),
});

const json = (schema: object) => ({ "application/json": { schema } });
const failure = { description: "A refusal or a failure.", content: json({ $ref: "#/components/schemas/Error" }) };
const responses = (description: string, content: object) => ({ 200: { description, content }, default: failure });
const anObject = json({ type: "object" });

const toolPath = ({ name, title, description, input, output }: Tool) => ({
  post: {
    operationId: name.replace("/", "_"),
    summary: title,
    description,
    requestBody: { required: true, content: json(publishedSchema(input)) },
    responses: responses("The result.", json(publishedSchema(output))),
  },
});

const inQuery = (name: string, description: string) => ({ name, in: "query", description, schema: { type: "string" } });
const bytes = { type: "string", contentMediaType: "application/octet-stream" };

const FILES = {
  get: {
    operationId: "download",
    parameters: [{ ...inQuery("path", "A dataset or an output."), required: true }],
    responses: responses("The file, or a zip of its files.", { "application/octet-stream": { schema: bytes } }),
  },
  post: {
    operationId: "upload",
    parameters: [inQuery("replace", "From a blocked answer: agrees to replace the files that it names.")],
    requestBody: {
      required: true,
      content: {
        "multipart/form-data": { schema: { type: "object", properties: { file: { type: "array", items: bytes } } } },
      },
    },
    responses: responses("ok, with files and datasets; or blocked, with at_stake and replace.", anObject),
  },
};

export function openApiDocument(tools: Tool[], url: string): object {
  return {
    openapi: "3.1.0",
    info: { title: "alidade", version: VERSION, description: "Find, run and prove QGIS operations." },
    servers: [{ url }],
    security: [{ bearer: [] }],
    paths: {
      ...Object.fromEntries(tools.map((tool) => [`/v1/${tool.name}`, toolPath(tool)])),
      "/health": { get: { operationId: "health", security: [], responses: responses("The server is up.", anObject) } },
      "/v1/status": {
        get: { operationId: "status", responses: responses("QGIS, workers, the model and the queue.", anObject) },
      },
      "/v1/files": FILES,
      "/v1/events": {
        get: {
          operationId: "events",
          parameters: [
            { name: "map", in: "query", description: "false: do not attach as a map.", schema: { type: "boolean" } },
          ],
          responses: responses("The events ready, progress and map.", {
            "text/event-stream": { schema: { type: "string" } },
          }),
        },
      },
    },
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      schemas: { Error: publishedSchema(envelope) },
    },
  };
}
