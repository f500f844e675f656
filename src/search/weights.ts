/**
 * The tuned constants of ranking: fitted on the tuning requests of benchmarks/requests/, and rounded.
 * A score is a log-odds: one point more makes an entry e times as likely to be the one that is wanted.
 */
export const WEIGHTS = {
  fields: { id: 1, title: 2, summary: 1, distinguishes: 0.5, use_when: 1, verbs: 2, known_as: 2, requests: 1 },
  /** A long entry is long because it is often wanted, so length costs little. */
  bm25: { k1: 0.7, b: 0.15 },
  orderedTerm: 0.4,
  formatWord: 0.5,
  laterSentence: 0.8,

  rankers: { bm25: 2.2, static: 11, contextual: 13, multilingual: 13 },
  /** With one or two rankers, each has to say more. */
  byRankerCount: [1.6, 1.2, 1, 0.75],
  usage: { everyday: 1, occasional: 0, specialist: -1.5 },
  nameWithoutProvider: 3,

  /** What it costs to fit a declared facet only loosely. */
  loose: { inputs: 1.2, produces: 2, other: 1 },
  otherFamily: 2.5,

  /** How far an entry that a facet excludes must outscore the best that fits, for the facet to be thought mistaken. */
  overrule: 5,
  /** What it costs a step's candidate not to take what the step before gives, or to miss a declared end of the chain. */
  chain: { link: 2, end: 3 },
  /** A foreign word is dropped unless one of the catalogue's is this near. */
  leastWordCosine: 0.5,
  /** By how much a job that is lacking must outscore the operations. A step has fewer words, so it needs more. */
  lacking: { margin: -1.5, marginOfStep: 3 },

  support: {
    onSubject: 10,
    unknownWords: 5,
    /** By the best ranker at hand: below `doubtful` a result carries a warning, and below `lost` it is unsure. */
    floors: {
      bm25: { doubtful: 5, lost: 3.5 },
      static: { doubtful: 6, lost: 4.5 },
      contextual: { doubtful: 14.5, lost: 12 },
    },
  },
};
