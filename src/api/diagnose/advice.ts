export type Advice = [cause: string, ...fixes: string[]];

/** Advice by code. A key may hold several codes, with spaces between, that share a cause and its fixes. */
export type AdviceTable = Record<string, Advice>;
