import { z } from "zod";
import { AlidadeError, messageOf, quoted } from "../core/errors.js";
import { explainIssue, parseStrictly } from "../core/parse.js";
import type { OutsideOperation, OutsideResult } from "../run/outside.js";
import type { RunControl } from "../run/stages.js";
import type { OperationDefinition } from "./define-operation.js";
import { argumentErrors, typed } from "./outside-arguments.js";
import { entryFacets, entryFrom } from "./outside-entry.js";
import { Resilience, SourceFault } from "./resilience.js";
import type { SourceHealth } from "./source.js";
import { retrySchema, serverSchema, statedFacetsSchema } from "./source-settings.js";

type Arguments = Record<string, unknown>;

const callable = z.custom((value) => typeof value === "function", "give a function");
const definitionSchema = serverSchema.pick({ timeout_seconds: true, breaker: true }).extend({
  id: z.string().regex(/^[\w.-]+(:[\w.-]+)?$/, "write it as provider:name, in letters, digits, _ . and -"),
  title: z.string().optional(),
  description: z.string().min(1),
  facets: statedFacetsSchema.optional(),
  input: z.instanceof(z.ZodObject, { error: "give a z.object() of zod 4" }),
  requiresApproval: z.union([z.boolean(), callable]).optional(),
  retry: z.union([z.boolean(), retrySchema.shape.attempts.unwrap(), retrySchema]).optional(),
  run: callable,
});

function asValues(id: string, result: unknown): Arguments {
  try {
    const plain: unknown = JSON.parse(JSON.stringify(result ?? {}));
    return typeof plain === "object" && plain !== null && !Array.isArray(plain)
      ? (plain as Arguments)
      : { result: plain };
  } catch (error) {
    throw new AlidadeError("OPERATION_FAILED", `${id} ran, but JSON cannot carry its result: ${messageOf(error)}`);
  }
}

/** One function of the host program, as an operation. */
export class FunctionSource implements OutsideOperation {
  readonly entry;
  readonly parameters: Arguments;
  readonly repeatable: boolean;
  readonly #resilience: Resilience;

  constructor(
    readonly definition: OperationDefinition,
    readonly resolve: (path: string) => string,
  ) {
    const what = `The operation ${quoted(definition?.id)}`;
    const { id, title, description, facets, retry, ...limits } = parseStrictly(
      definitionSchema,
      definition,
      what,
      "CONFIG_INVALID",
    );
    const unverified = "It is a function of the host program, so alidade does not check its results.";
    this.entry = { ...entryFrom(id, title, description, entryFacets(facets)), unverified };
    const { $schema: _, ...parameters } = z.toJSONSchema(definition.input, { io: "input", unrepresentable: "any" });
    this.parameters = parameters;
    this.repeatable = Boolean(retry);
    const tries =
      typeof retry === "object" ? retry : retrySchema.parse(typeof retry === "number" ? { attempts: retry } : {});
    this.#resilience = new Resilience({ ...limits, retry: tries });
  }

  get health(): SourceHealth {
    const { health } = this.#resilience;
    return {
      name: this.entry.id,
      kind: "function",
      status: health.circuit === "open" ? "down" : "up",
      operations: 1,
      ...health,
    };
  }

  isGated(args?: Arguments): boolean {
    const { requiresApproval = false } = this.definition;
    if (typeof requiresApproval === "boolean") return requiresApproval;
    return !args || Boolean(requiresApproval(this.#parse(args)));
  }

  faults(args: Arguments, isPending?: (value: unknown) => boolean): AlidadeError[] {
    const { input } = this.definition;
    const issues = input.safeParse(typed(this.parameters, args), { reportInput: true }).error?.issues ?? [];
    const found = issues
      .filter(({ code, path }) => code !== "unrecognized_keys" || path.length > 0)
      .map((issue) => {
        const argument = issue.path[0]?.toString();
        const missing = argument !== undefined && args[argument] === undefined;
        return { argument, missing, message: explainIssue(input, issue) };
      });
    return argumentErrors(this.entry.id, this.parameters, args, found, isPending);
  }

  async call(args: Arguments, { signal: cancel, onProgress = () => {} }: RunControl): Promise<OutsideResult> {
    const { id } = this.entry;
    const attempt = async (signal: AbortSignal): Promise<unknown> => {
      try {
        return await this.definition.run(this.#parse(args), { signal, onProgress, resolve: this.resolve });
      } catch (error) {
        throw error instanceof AlidadeError
          ? error
          : new SourceFault("OPERATION_FAILED", `${id} failed: ${messageOf(error)}`);
      }
    };
    const values = asValues(id, await this.#resilience.run(id, this.repeatable, attempt, cancel));
    return { values, engine: { name: "Node.js function", version: process.versions.node } };
  }

  withoutSecrets<T>(value: T): T {
    return value;
  }

  #parse(args: Arguments): Arguments {
    return this.definition.input.parse(typed(this.parameters, args));
  }
}
