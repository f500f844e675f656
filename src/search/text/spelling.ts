import { isEnglish } from "./english.js";

/** Rules rather than a list, because no list has "polygonise" or "centreline". */
const BRITISH_TO_AMERICAN: [RegExp, string][] = [
  [/(?<=..[^aeiouvw])is(?=(e[drs]?|ers|ing|ations?)$)/, "iz"],
  [/(?<=l)ys(?=(e[dr]?|ing)$)/, "yz"],
  [/(?<=.[a-z][bimnpv]|col)our/, "or"],
  [/(?<=cen|me|li)tred$/, "tered"],
  [/(?<=cen|me|li)tre/, "ter"],
  [/(?<=...[ae])ll(?=(ed|ing|ers?)$)/, "l"],
  [/^grey/, "gray"],
  [/^artefact/, "artifact"],
];
const MAY_BE_BRITISH = /is[eia]|lys|our|tre|ll[ei]|grey|artef/i;

function american(word: string): string {
  if (!MAY_BE_BRITISH.test(word)) return word;
  const lower = word.toLowerCase();
  const respelt = BRITISH_TO_AMERICAN.reduce((text, [pattern, ending]) => text.replace(pattern, ending), lower);
  return respelt === lower || isEnglish(lower) ? word : respelt;
}

/** One spelling for catalogue and query alike: American, without accents. */
export function plainSpelling(text: string): string {
  const unaccented = /[^ -~]/.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text;
  return MAY_BE_BRITISH.test(unaccented) ? unaccented.replace(/[A-Z]?[a-z]+|[A-Z]+/g, american) : unaccented;
}
