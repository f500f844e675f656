// The conformance suite imports fs.globSync, which Node 20 lacks. Its server scenarios never call it.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const FS = 'export * from "node:fs"; export function globSync() { throw new Error("globSync needs Node 22"); }';

export function resolve(specifier, context, next) {
  if (specifier !== "fs" || !context.parentURL?.includes("/conformance/dist/")) return next(specifier, context);
  return { url: `data:text/javascript,${encodeURIComponent(FS)}`, shortCircuit: true };
}

if (isMainThread) register(import.meta.url);
