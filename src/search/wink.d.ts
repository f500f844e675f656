declare module "wink-bm25-text-search" {
  interface Engine {
    defineConfig(config: { fldWeights: Record<string, number>; bm25Params?: { k1?: number; b?: number } }): void;
    definePrepTasks(tasks: ((input: never) => unknown)[]): void;
    addDoc(document: Record<string, unknown>, id: number): void;
    consolidate(): void;
    search(text: string, limit?: number): [id: string, score: number][];
    getTokens(): Record<string, number>;
    /** Once consolidated, `freq` holds each term's BM25 weight in the document. */
    getDocs(): Record<number, { freq: Record<number, number> }>;
  }
  export default function bm25(): Engine;
}

declare module "wink-porter2-stemmer" {
  export default function stem(word: string): string;
}
