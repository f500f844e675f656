import { wordSet } from "./stop-words.js";

/** Verbs with which people give a GIS an order. */
const ORDERS = wordSet(`
  add aggregate align append apply apportion assign attach average buffer build burn calc calculate chart check classify
  clean clip cluster collect color colour combine compare compute connect convert count create crop cut define delete
  delineate densify derive detect determine dissolve divide download drape draw drop eliminate erase estimate explode
  export extend extract fill filter find fit fix flag generalize generalise generate geocode get give group identify
  import interpolate intersect join keep krige label list load locate make map mask measure merge mosaic move multiply
  normalize normalise offset output overlay pansharpen pick place plot polygonize polygonise predict produce project pull
  put rank rasterize rasterise reclass reclassify regress remove rename render repair report reproject resample rescale
  reverse rotate run sample save select show shift sieve simplify smooth snap sort split stack subtract sum summarize
  summarise tabulate tag take test thin threshold tile total trace train transform trim turn union use vectorize
  vectorise visualize visualise warp work write
`);
/** Results whose name alone is an order: "reproject it, slope, contours". */
const RESULTS = wordSet(`
  aspect centroid centroids choropleth contour contours dedupe deduplicate delaunay heatmap hillshade histogram isolines
  multipart ndvi scatter slope viewshed voronoi zonal
`);
/** What may stand before "the" or "it" and yet give no order. */
const NO_ORDERS = wordSet(`
  a about above across after against all along also and are around as at because before behind below between both but by
  can could did do does each except for from got had has have here how i if in inside into is just like near need not now of
  off on once only onto or outside over per since so than that the there this through to under unless until using via
  want was we were what when where which while why will with within without would you
`);
const OBJECT = /^(the|it|them|each|those|these|that|every|everything|my|our)$/;
const COURTESY =
  /^(?:(?:and|also|so|now|please|just|first(?:ly)?|second(?:ly)?|third(?:ly)?|next|last(?:ly)?|finally|(?:i|we)(?:'d| would)? (?:also )?(?:need|want|have|like) to|need to|want to|how (?:do|can) (?:i|we)|(?:can|could) you|(?:with|using|from) (?:those|these|that|this|which|the result)|afterwards)\b[\s,:]*)+/i;

/** Marks that always part one job from the next. */
const NEXT = new RegExp(
  [
    String.raw`\s*(?:-+>|(?<!")=>|→|；)\s*`,
    String.raw`(?<=\p{L}{2}) > (?=\p{L}{3}.* > \p{L})|(?<= > \p{L}.*\p{L}) > (?=\p{L}{3})`,
    // One semicolon is prose; two make a list.
    String.raw`(?:;(?=.*;)|(?<=;.*);)\s*`,
    String.raw`(?:^|\s)(?:step \d[:.)]?|\(?[1-9]\)|\(?(?:[a-h]|i{1,3}|iv|v)\))\s+`,
    // A sentence may end in a figure, so a list needs both its "1." and its "2.".
    String.raw`(?:^|\s)(?:1\.(?=\s[^]*\s2\.\s)|(?<=(?:^|\s)1\.\s[^]*)[2-9]\.)\s+`,
    String.raw`(?:^|\n)\s*[-*•]\s+`,
    String.raw`\b(?:then|followed by|after (?:that|which|this)|afterwards(?=,? [a-z]+ (?!and))|(?:once|when) (?:that|this|it)(?:'?s| is) (?:done|finished))\b`,
    String.raw`(?<=[,.] |and )(?:next|finally|lastly|last(?=,)|from (?:that|there)|second(?:ly)?|third(?:ly)?)\b(?! (?:to|door))`,
    String.raw`(?<!\p{L})(?:luego|después(?! de)|puis|ensuite|dann|danach|anschließend|depois(?! de)|em seguida)(?!\p{L})`,
    "然后|接着|之后|最后|，再|その後|次に|最後に|てから",
  ].join("|"),
  "iu",
);
/** Marks that part two jobs only if an order follows. */
const PAUSE = /((?<=[.?!:;])\s+|\s*\n\s*|,\s+(?:and\s+)?|\s+(?:and|&)\s+)/i;
const PREAMBLE = /^\W*(i|we|my|our|the|there|hi|hello|given|for|from|out|in|using|with|got|have|starting)\b/i;
const EARLIER_JOB = /^(.+?),?\s+(?:after|having)\s+(.+)$/is;
const LATER_JOB = /^(?:before|prior to)\s+(.+?),\s+(.+)$/is;
const IN_ORDER = /^once\s+(.+?),\s+(.+)$|^(.+?),?\s+(?:before|prior to)\s+(\w+ing\b.+)$/is;
const OPENS_WITH_EARLIER = /^(?:after|having|once)\s+(?:(?:you|i|we)(?:'ve| have)?\s+)?(?:first\s+)?/i;

const isProse = (clause: string): boolean => /\b(is|are|was|were|has|have|must|look|looks)\b/i.test(clause);

function isOrder(word: string): boolean {
  const root = word.replace(/(ing|ed)$/, "");
  return [word, root, `${root}e`, root.slice(0, root === word ? undefined : -1)].some((form) => ORDERS.has(form));
}

const bare = (clause: string): string =>
  clause
    .replace(/^[\s,.:;，。、]+/, "")
    .replace(COURTESY, "")
    .replace(OPENS_WITH_EARLIER, "")
    .replace(/(?:[\s,.:;&，。、]|\band)+$/, "");

/** Whether a clause asks for something to be done, where another tells of the data or of what was tried. */
function asks(clause: string): boolean {
  const [first = "", second] =
    bare(clause)
      .toLowerCase()
      .match(/[\p{L}\d_']+/gu) ?? [];
  if (first === "how") return /^(many|much)$/.test(second ?? "");
  if (second === undefined) return ORDERS.has(first) || RESULTS.has(first) || (first.endsWith("ing") && isOrder(first));
  if (/^(is|are|was|were|has|have|gives|does|of|tool|needs|would|won't)$/.test(second) || NO_ORDERS.has(first))
    return false;
  if (first.endsWith("ed"))
    return isOrder(first) && (OPENS_WITH_EARLIER.test(clause) || /^(into|to|at|per)$/.test(second));
  if (RESULTS.has(first)) return !isProse(clause);
  // "Measuring it by hand is slow" and "average produces nonsense" tell of what was tried.
  if (first.endsWith("ing") && isProse(clause)) return false;
  return isOrder(first) || (OBJECT.test(second) && !first.endsWith("s"));
}

/** A part with no sure mark in it, cut before each order. What asks for nothing stays with the job beside it. */
function atPauses(part: string): string[] {
  const [opening = "", ...rest] = part.split(PAUSE);
  const clauses = [opening];
  // A job may be only named ("IDW, clip it"), but a whole sentence that asks for nothing is a title or a preamble.
  let hasJob = asks(opening) || !(PREAMBLE.test(opening) || /[.?!;]$/.test(opening) || isProse(opening));
  for (let at = 0; at < rest.length; at += 2) {
    const [pause, next] = [rest[at] as string, rest[at + 1] as string];
    if (hasJob && asks(next)) clauses.push(next);
    else clauses.push(`${clauses.pop()}${pause}${next}`);
    hasJob ||= asks(next);
  }
  return clauses;
}

/** "Slope, after warping it" and "before you buffer, dissolve" name their jobs in the other order. */
function inRunningOrder(part: string): string[] {
  const [, later, earlier] = LATER_JOB.exec(part.trim()) ?? EARLIER_JOB.exec(part) ?? [];
  if (later && earlier && (asks(earlier) || (/\bhaving\b/i.test(part) && asks(`having ${earlier}`)))) {
    return [earlier, later];
  }
  const [first, second] = IN_ORDER.exec(part.trim())?.slice(1).filter(Boolean) ?? [];
  return first && second && asks(second) ? [first, second] : [part];
}

/** The jobs of a request in the order in which they would run, or nothing if it has only one. */
export function clausesOf(text: string): string[] {
  const clauses = text.split(NEXT).flatMap(inRunningOrder).flatMap(atPauses).map(bare);
  const jobs = clauses.filter((clause) => /\p{L}/u.test(clause));
  return jobs.length > 1 ? jobs : [];
}
