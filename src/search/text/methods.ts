import { isEnglish } from "./english.js";
import { FILE_NAME } from "./names.js";
import { isKnown, isSlip, type Vocabulary } from "./typos.js";

const NAME = String.raw`[A-Z][A-Za-z\d]+(?:[-–][A-Za-z\d]+)*`;
const KINDS_OF_METHOD =
  "algorithm|method|test|statistic|index|coefficient|model|modeling|simulation|solver|equation|formula|transform|" +
  "transformation|decomposition|filter|filtering|estimator|regression|clustering|classifier|interpolation|kriging|" +
  "analysis|correction|inversion|optimization|sampler|package|library";

/** The places in a sentence where a name is a method's, and not a town's or a column's. */
const FRAMES = [
  String.raw`(${NAME})(?:'s)? (?:\d\S* )?(?:${KINDS_OF_METHOD})\b`,
  String.raw`(${NAME})'s [A-Z]\b`,
  String.raw`(${NAME})[- ](?:style|like)\b`,
  String.raw`\b(?:[Rr]un|[Rr]unning|[Aa]pply|[Ff]it|[Tt]rain|[Cc]alibrate|[Pp]erform|[Ii]mplement|equivalent of|as in|like in) (?:an? |the )?(${NAME})`,
].map((frame) => new RegExp(String.raw`(?<![\w-])${frame}(?!\w)`, "g"));

/** The methods and products that a text names, and that no entry knows. */
export function unknownMethods(text: string, vocabulary: Vocabulary): string[] {
  const prose = text.replace(FILE_NAME, "file");
  const isStrange = (part: string): boolean =>
    !isKnown(part, vocabulary) && !isEnglish(part.toLowerCase()) && !(part.length > 6 && isSlip(part, vocabulary));
  const named = FRAMES.flatMap((frame) => [...prose.matchAll(frame)].map(([, name]) => name as string));
  return [...new Set(named)].filter((name) => name.split(/[-–]/).some(isStrange));
}
