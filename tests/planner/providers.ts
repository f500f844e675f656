import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";

export const KEY = "made-up-key-123";
export const TOKENS = { input: 100, output: 7 };

const WIRES = {
  anthropic: {
    path: "/v1/messages",
    env: (url) => ({ ALIDADE_PLANNER: "anthropic", ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY }),
    read: (body) => ({
      system: body.system,
      user: body.messages[0].content,
      schema: body.output_config?.format.schema,
    }),
    error: (message) => ({ type: "error", error: { type: "api_error", message } }),
    reply: (text, end) => ({
      id: "msg_1",
      type: "message",
      role: "assistant",
      content: [{ type: "text", text }],
      stop_reason: { done: "end_turn", refused: "refusal", cut: "max_tokens" }[end],
      usage: { input_tokens: TOKENS.input, output_tokens: TOKENS.output },
    }),
  },
  openai: {
    path: "/v1/chat/completions",
    env: (url) => ({
      ALIDADE_PLANNER: "openai",
      ALIDADE_PLANNER_MODEL: "some-model",
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: KEY,
    }),
    read: ({ messages, response_format }) => ({
      system: messages[0].content,
      user: messages[1].content,
      schema: response_format?.json_schema.schema,
    }),
    error: (message) => ({ error: { message, type: "api_error" } }),
    reply: (text, end) => ({
      id: "chatcmpl-1",
      object: "chat.completion",
      choices: [
        {
          index: 0,
          message: { role: "assistant", ...(end === "refused" ? { content: null, refusal: text } : { content: text }) },
          finish_reason: end === "cut" ? "length" : "stop",
        },
      ],
      usage: { prompt_tokens: TOKENS.input, completion_tokens: TOKENS.output },
    }),
  },
};

/**
 * A loopback server that speaks one provider's wire format from a script, with the environment pointed at it. A line is
 * `{say, end?}`, `{status}`, `{body}`, `{drop}` or `{hang}`; the last one repeats.
 */
export function useProvider(name) {
  const wire = WIRES[name];
  let script = [];
  const provider = {
    requests: [],
    env: {},
    plays(...lines) {
      script = lines;
      provider.requests.length = 0;
    },
  };
  const server = createServer(async (request, response) => {
    const body = await json(request);
    provider.requests.push({ ...wire.read(body), model: body.model, headers: request.headers });
    const line = request.url === wire.path ? (script.length > 1 ? script.shift() : script[0]) : { status: 404 };
    if (line.drop) return request.socket.destroy();
    if (line.hang) return line.hang();
    const text = typeof line.say === "string" ? line.say : JSON.stringify(line.say);
    const reply = line.status ? wire.error(`no, ${KEY}`) : (line.body ?? wire.reply(text, line.end ?? "done"));
    response.writeHead(line.status ?? 200, { "content-type": "application/json", "retry-after-ms": "1" });
    response.end(JSON.stringify(reply));
  });
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${server.address().port}`;
    // Both base URLs are always ours, so that no slip can reach a real provider.
    const blank = { ALIDADE_PLANNER: "", ALIDADE_PLANNER_MODEL: "", ANTHROPIC_API_KEY: "", ANTHROPIC_AUTH_TOKEN: "" };
    provider.env = { ...blank, OPENAI_API_KEY: "", ANTHROPIC_BASE_URL: url, OPENAI_BASE_URL: url, ...wire.env(url) };
  });
  beforeEach(() => {
    for (const [variable, value] of Object.entries(provider.env)) vi.stubEnv(variable, value);
  });
  afterEach(() => vi.unstubAllEnvs());
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });
  return provider;
}

/** One section of a message to the model. */
export const section = ({ user }, tag) => JSON.parse(new RegExp(`<${tag}>\n(.*)\n</${tag}>`).exec(user)[1]);

export const asks = (question, options = []) => ({
  say: { questions: [{ question, options }], datasets: [], steps: [] },
});

export const OUTLINE = {
  say: {
    questions: [],
    datasets: ["wells.geojson"],
    steps: [{ query: "buffer points by a fixed distance", inputs: ["point"], produces: "polygon" }],
  },
};

export const drafts = (args, operation = "native:buffer") => ({
  say: {
    questions: [],
    steps: [{ id: "zone", operation, description: "Buffer the wells", arguments_json: JSON.stringify(args) }],
    assumptions: ["Buffers are not merged."],
  },
});

export const buffers = (OUTPUT, more = {}) => drafts({ INPUT: "wells.geojson", DISTANCE: "50 m", OUTPUT, ...more });
