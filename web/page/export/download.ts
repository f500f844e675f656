import { fetchFile } from "../server/api.js";
import { fileOf } from "../server/paths.js";

export function save(file: File): void {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveFile = (path: string): Promise<void> => fetchFile(fileOf(path)).then(save);
