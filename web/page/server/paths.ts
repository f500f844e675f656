/** As the workspace lists it: without a leading ./ and without options such as the layer. */
export const fileOf = (path: string): string => path.replace(/^\.\//, "").split("|")[0] as string;

/** A path for a tool, which would take a name such as `<a>.csv` or `v2:a.csv` for a data source. */
export const forTool = (path: string): string => (/^\s*([\w+.-]+:|[<{])/.test(path) ? `./${path}` : path);

export const withLayer = (file: string, layer: string | undefined): string =>
  layer === undefined ? file : `${file}|layername=${layer}`;

const layerOf = (path: string): string | undefined => /\|layername=([^|]*)/i.exec(path)?.[1];

/** What a person calls it. */
export const nameOf = (path: string): string => [fileOf(path), layerOf(path) ?? []].flat().join(" › ");

/** A short stem for the name of a file that is made from this one. */
export const stemOf = (path: string): string =>
  (layerOf(path) ?? fileOf(path).replace(/^.*\/|\.\w+$/g, "")).replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 60);
