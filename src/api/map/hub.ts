import { AlidadeError, quoted, suggest } from "../../core/errors.js";
import { parseStrictly } from "../../core/parse.js";
import { MAP_EVENTS, type MapEvent } from "./events.js";

export type MapMessage = { event: string } & Record<string, unknown>;

/** Where pages and desktops attach to be told what to show. */
export class MapHub {
  /** The page's address, while a server lets maps attach. */
  address: string | undefined;
  readonly #events = new Map<string, MapEvent>(Object.entries(MAP_EVENTS));
  readonly #maps = new Set<(message: MapMessage) => void>();

  get attached(): number {
    return this.#maps.size;
  }

  register(event: MapEvent): void {
    if (this.#events.has(event.name))
      throw new AlidadeError("INVALID_ARGUMENT", `There is already a map event ${event.name}. Choose another name.`);
    if ("event" in event.input.shape)
      throw new AlidadeError("INVALID_ARGUMENT", `${event.name} has a field "event", which is reserved. Rename it.`);
    this.#events.set(event.name, event);
  }

  /** Returns the way to detach. */
  attach(receive: (message: MapMessage) => void): () => void {
    this.#maps.add(receive);
    return () => this.#maps.delete(receive);
  }

  /** Checks an event's fields against its schema. */
  message(name: string, fields: Record<string, unknown>): MapMessage {
    const event = this.#events.get(name);
    if (event) return { ...parseStrictly(event.input, fields, name), event: name };
    const events = Object.fromEntries([...this.#events.values()].map((known) => [known.name, known.description]));
    const message = `There is no map event ${quoted(name)}. ${suggest(name, Object.keys(events))}`;
    throw new AlidadeError("UNKNOWN_MAP_EVENT", message, { events });
  }

  /** Returns how many maps were told. Nothing is kept for a map that attaches later. */
  send(message: MapMessage): number {
    if (this.attached === 0) {
      const fix = this.address ? `Ask the user to open ${this.address}` : 'Run "alidade serve" and open its page';
      throw new AlidadeError("NO_PAGE_ATTACHED", `No page is attached, so nothing was shown. ${fix}, then call again.`);
    }
    for (const receive of this.#maps) receive(message);
    return this.attached;
  }
}

const hubs = new WeakMap<object, MapHub>();

/** The one hub of an engine. */
export function mapHubOf(engine: object): MapHub {
  const hub = hubs.get(engine) ?? new MapHub();
  hubs.set(engine, hub);
  return hub;
}
