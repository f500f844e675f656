import { bindArguments } from "../../../arguments/bind.js";
import type { Call } from "../../../arguments/call.js";
import type { Catalog } from "../../../catalog/catalog.js";
import { runnableOperation } from "../../../catalog/operation.js";

type Arguments = Record<string, unknown>;

/** Arguments with each path that the call reads or writes put where `place` says. */
export function withPaths({ inputs, outputs }: Call, args: Arguments, place: (path: string) => string): Arguments {
  const files = [...inputs, ...outputs];
  const moved = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => moved(name, item));
    if (typeof value === "object" && value !== null)
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, moved(name, item)]));
    if (typeof value !== "string") return value;
    const [path = "", ...options] = value.split("|");
    const isPath = files.some(({ parameter, ref }) => parameter.name === name && ref.path === path);
    return isPath ? [place(path), ...options].join("|") : value;
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, moved(name, value)]));
}

/** An example's arguments with every path put under `folder`, so that examples can share one pool of workers. */
export const inFolder = (catalog: Catalog, operation: string, args: Arguments, folder: string): Arguments =>
  withPaths(bindArguments(runnableOperation(catalog, operation), args), args, (path) => `${folder}/${path}`);
