import type { ImageContent } from "@modelcontextprotocol/sdk/types.js";
import type { Engine } from "../api/engine.js";
import type { OutputReport } from "../run/result.js";

/** Models read a picture at about this size, and some hosts refuse a result over a megabyte. */
const LONGEST_SIDE = 1200;
const MOST_BYTES = 350_000;
const MOST_PICTURES = 2;

type Made = { outputs?: Record<string, OutputReport>; steps?: Made[] };

/** The last PNGs that a run or a plan has made, small enough to show. */
export async function picturesOf(
  engine: Engine,
  { outputs, steps }: Made,
  signal?: AbortSignal,
): Promise<ImageContent[]> {
  const made = [...(Array.isArray(steps) ? steps : []), { outputs }].flatMap((part) =>
    Object.values(part.outputs ?? {}),
  );
  const paths = made.filter(({ kind, path }) => kind === "file" && /\.png$/i.test(path)).map(({ path }) => path);
  if (paths.length === 0) return [];
  const { smallCopy } = await import("../preview/small-copy.js");
  const pictures: ImageContent[] = [];
  for (const path of [...new Set(paths)].slice(-MOST_PICTURES)) {
    // The run has succeeded, and its reply must say so even if the picture has since been moved.
    const png = await engine.runner
      .toLook((bench) => smallCopy(bench, path, LONGEST_SIDE, MOST_BYTES), signal)
      .catch(() => undefined);
    if (png) pictures.push({ type: "image", mimeType: "image/png", data: png.toString("base64") });
  }
  return pictures;
}
