import { setTimeout as sleep } from "node:timers/promises";
import { restrict } from "../catalog/access.js";
import { Catalog } from "../catalog/catalog.js";
import { AlidadeError, quoted, type Warning } from "../core/errors.js";
import type { OperationSources } from "../run/operations.js";
import type { OutsideOperation } from "../run/outside.js";
import type { OperationDefinition } from "./define-operation.js";
import type { FunctionSource } from "./function-source.js";
import type { Additions } from "./qgis/additions.js";
import type { InProcessServer } from "./servers/in-process.js";
import type { ServerSource } from "./servers/server-source.js";
import type { Settings } from "./settings.js";
import { providerOf, type SourceHealth } from "./source.js";

/** How long after an attempt began a search still waits for it: the first attempt of a server, and any later one. */
const FIRST_WAIT_MS = 5000;
const LATER_WAIT_MS = 1500;
/** Searches do not try a server that is down more often than this. */
const REST_MS = 1000;

export interface SourcesOptions {
  settings: Settings;
  /** The built-in catalogue and the user's folders. */
  written: Catalog;
  protectedPaths: string[];
  additions: Additions;
}

const invalid = (message: string): AlidadeError => new AlidadeError("CONFIG_INVALID", message);

/** Everything that brings operations, joined into one catalogue under the allow and deny lists. */
export class Sources implements OperationSources {
  readonly protectedPaths: string[];
  readonly #options: SourcesOptions;
  readonly #servers = new Map<string, ServerSource>();
  readonly #functions: FunctionSource[] = [];
  #joined: { catalog: Catalog; outside: Map<string, OutsideOperation> } | undefined;

  constructor(options: SourcesOptions) {
    this.#options = options;
    this.protectedPaths = options.protectedPaths;
  }

  /** A new object after each change, and the same one otherwise. */
  get catalog(): Catalog {
    return this.#join().catalog;
  }

  /** Takes up the configured servers, and starts none. */
  async addServers(inProcess: Map<string, InProcessServer>): Promise<void> {
    const { settings, written } = this.#options;
    for (const [name, server] of Object.entries(settings.mcpServers).filter(([, { disabled }]) => !disabled)) {
      if (!/^[\w.-]+$/.test(name))
        throw invalid(`mcpServers: ${quoted(name)} cannot start an operation's id. Use letters, digits, _ . and -.`);
      if (name === "model" || written.allFacts.some(({ id }) => providerOf(id) === name))
        throw invalid(`mcpServers.${name}: QGIS has a provider of that name. Give the server another.`);
      if ([server.command, server.url, inProcess.get(name)].filter(Boolean).length !== 1)
        throw invalid(`mcpServers.${name}: give one of command and url.`);
      if (server.url && !/^(https?:\/\/|\$\{)/i.test(server.url))
        throw invalid(`mcpServers.${name}.url must start with http:// or https://.`);
      const { ServerSource } = await import("./servers/server-source.js");
      const onChange = (): void => {
        this.#joined = undefined;
      };
      this.#servers.set(name, new ServerSource(name, server, inProcess.get(name), onChange));
    }
  }

  async addFunctions(definitions: readonly OperationDefinition[], resolve: (path: string) => string): Promise<void> {
    for (const definition of definitions) {
      const source = new (await import("./function-source.js")).FunctionSource(definition, resolve);
      const { id } = source.entry;
      const { written } = this.#options;
      const taken =
        written.facts(id) || written.find(id)?.preset || this.#functions.some(({ entry }) => entry.id === id);
      if (taken || this.#servers.has(providerOf(id)))
        throw invalid(`The id ${id} belongs to another operation or to a server. Give the function its own.`);
      this.#functions.push(source);
      this.#joined = undefined;
    }
  }

  find(id: string): OutsideOperation | undefined {
    return this.#join().outside.get(id);
  }

  async ready(ids: readonly string[]): Promise<void> {
    const called = new Set(ids.map((id) => this.catalog.find(id)?.preset?.of ?? id));
    const waits = [...called].map((id) => {
      const server = this.#servers.get(providerOf(id));
      // A known tool of a server that is down is left to its call, which connects under the circuit breaker.
      if (this.find(id)) return server?.isUp ? server.sync() : undefined;
      return server?.sync(true);
    });
    await Promise.all(waits);
  }

  /** Brings every server's list up to date, and names those that are missing. `hurried` waits less for a first answer. */
  async refresh(hurried: boolean): Promise<Warning[]> {
    const servers = [...this.#servers.values()];
    const refreshOne = async (server: ServerSource): Promise<void> => {
      if (server.tried && !server.isUp && Date.now() - server.triedAt < REST_MS) return;
      const synced = server.sync();
      if (!server.tried && !hurried) return synced;
      const left = server.triedAt + (server.tried ? LATER_WAIT_MS : FIRST_WAIT_MS) - Date.now();
      await Promise.race([synced, sleep(Math.max(0, left), undefined, { ref: false })]);
    };
    await Promise.all(servers.map(refreshOne));
    return servers.filter(({ isUp }) => !isUp).map(({ outage: { code, message } }) => ({ code, message }));
  }

  /** As `refresh`, after asking each server that seems to be up whether it still is. */
  async probe(hurried: boolean): Promise<void> {
    await Promise.all([...this.#servers.values()].map((server) => server.ping()));
    await this.refresh(hurried);
  }

  refuseIfUnreachable(id: string): void {
    const server = this.#servers.get(providerOf(id));
    if (server && !server.isUp && !this.find(id) && !this.catalog.find(id)?.preset) throw server.outage;
  }

  vet(id: string, signal?: AbortSignal): Promise<void> {
    return this.#options.additions.vet(this.catalog, id, signal);
  }

  health(): SourceHealth[] {
    const folders = this.#options.settings.catalogs.map(
      (name): SourceHealth => ({ name, kind: "catalog", status: "up" }),
    );
    return [...[...this.#servers.values(), ...this.#functions].map(({ health }) => health), ...folders];
  }

  async close(): Promise<void> {
    await Promise.all([...this.#servers.values()].map((server) => server.close()));
  }

  #join(): { catalog: Catalog; outside: Map<string, OutsideOperation> } {
    if (this.#joined) return this.#joined;
    const { written, settings } = this.#options;
    const all = [...[...this.#servers.values()].flatMap(({ operations }) => operations), ...this.#functions];
    // A catalogue's entry under the same id gives a tool better words than its server has.
    const entries = all.map(({ entry }) => ({ ...entry, ...written.find(entry.id) }));
    const whole =
      all.length > 0 ? new Catalog([...written.entries, ...entries], written.allFacts, written.lacking) : written;
    this.#joined = { catalog: restrict(whole, settings), outside: new Map(all.map((one) => [one.entry.id, one])) };
    return this.#joined;
  }
}
