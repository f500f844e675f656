import { useEffect, useState } from "preact/hooks";
import type { DataKind } from "../../../src/core/facets.js";
import type { FileHeader, LayerHeader } from "../../../src/http/page/headers.js";
import { useLoaded } from "../ui/use-loaded.js";
import { call } from "./api.js";
import { useVersion } from "./changes.js";
import { forTool, withLayer } from "./paths.js";

const AT_ONCE = 12;
/** A larger file is opened only when it is asked for. */
const QUICK_BYTES = 20e6;
const KIND_BY_FORMAT: Record<string, DataKind> = { raster: "raster", pointcloud: "pointcloud", mesh: "mesh" };

export interface ListedFile {
  path: string;
  format: string;
  bytes: number;
}

/** A file, or one layer of a file that has several. */
export type Entry<File extends ListedFile = ListedFile> = File & Partial<LayerHeader> & { problem?: string };

const readHeaders = async (paths: string[], unwanted?: AbortSignal): Promise<FileHeader[]> =>
  (await call<{ headers: FileHeader[] }>("page/headers", { paths: paths.map(forTool) }, unwanted)).headers;

export const readHeader = async (path: string, unwanted?: AbortSignal): Promise<FileHeader> =>
  (await readHeaders([path], unwanted))[0] as FileHeader;

/** The one layer that `path` names, as it now is. */
export function useHeader(path: string): LayerHeader | undefined {
  const version = useVersion(path);
  const { value } = useLoaded(
    async (unwanted) => (version ? { path, ...(await readHeader(path, unwanted)) } : undefined),
    [path, version],
  );
  return value?.path === path && value.layers.length === 1 ? value.layers[0] : undefined;
}

const isWorthOpening = ({ path, format, bytes }: ListedFile): boolean =>
  bytes < QUICK_BYTES && (!KIND_BY_FORMAT[format] || /\.(nc|png|jpe?g)$/i.test(path));

/** The files at once, and their layers and kinds as QGIS gets to them. */
export function useEntries<File extends ListedFile>(files: File[] | undefined): Entry<File>[] {
  const [known, setKnown] = useState(new Map<string, FileHeader>());
  useEffect(() => {
    const unwanted = new AbortController();
    const paths = (files ?? []).filter(isWorthOpening).map(({ path }) => path);
    const readAll = async (): Promise<void> => {
      for (let from = 0; from < paths.length; from += AT_ONCE) {
        const some = paths.slice(from, from + AT_ONCE);
        const headers = await readHeaders(some, unwanted.signal);
        setKnown((old) => new Map([...old, ...headers.map((header, at) => [some[at] as string, header] as const)]));
      }
    };
    readAll().catch(() => {});
    return () => unwanted.abort();
  }, [files]);
  return (files ?? []).flatMap((file): Entry<File>[] => {
    const { layers = [], problem } = known.get(file.path) ?? {};
    if (layers.length === 0) return [{ ...file, kind: KIND_BY_FORMAT[file.format], problem }];
    return layers.map((header) => ({ ...file, ...header, path: withLayer(file.path, header.layer) }));
  });
}
