import { percent, table } from "./markdown.js";
import { delivered, flagged, foundAt, share } from "./measures.js";
import { type OfflineSearch, outcomes } from "./offline-search.js";
import type { LabelledRequest } from "./requests.js";

export const isForeignRequest = ({ language }: LabelledRequest): boolean => language !== "en";

export function languagesTable(system: OfflineSearch, requests: readonly LabelledRequest[]): string {
  const rows = [...new Set(requests.map(({ language }) => language))].map((language) => {
    const seen = outcomes(
      system,
      requests.filter((request) => request.language === language),
    );
    const takenForForeign = share(seen, ({ result }) => result.engines.includes("multilingual"));
    const shares = [takenForForeign, foundAt(1, seen), foundAt(3, seen), delivered(seen), flagged("answerable", seen)];
    return [language, ...shares.map(percent)];
  });
  return table(["", "read with the multilingual model", "found@1", "found@3", "delivered", "flagged"], rows);
}
