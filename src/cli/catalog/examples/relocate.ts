import { bindArguments } from "../../../arguments/bind.js";
import type { Catalog } from "../../../catalog/catalog.js";
import { runnableOperation } from "../../../catalog/operation.js";

/** An example's arguments with every path put under `folder`, so that examples can share one pool of workers. */
export function inFolder(
  catalog: Catalog,
  operation: string,
  args: Record<string, unknown>,
  folder: string,
): Record<string, unknown> {
  const { inputs, outputs } = bindArguments(runnableOperation(catalog, operation), args);
  const files = [...inputs, ...outputs];
  const moved = (name: string, value: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => moved(name, item));
    if (typeof value === "object" && value !== null)
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, moved(name, item)]));
    const isPath =
      typeof value === "string" &&
      files.some(({ parameter, ref }) => parameter.name === name && ref.path === value.split("|")[0]);
    return isPath ? `${folder}/${value}` : value;
  };
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, moved(name, value)]));
}
