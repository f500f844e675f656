import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
  loading: boolean;
}

/** Loads again whenever `keys` change. The last value stays meanwhile, and a late answer to old keys is dropped. */
export function useLoaded<Value>(load: (unwanted: AbortSignal) => Promise<Value>, keys: unknown[]): Loaded<Value> {
  const key = JSON.stringify(keys);
  const [state, setState] = useState<{ key?: string; value?: Value; error?: unknown }>({});
  useEffect(() => {
    const unwanted = new AbortController();
    const settle = (outcome: object): unknown => unwanted.signal.aborted || setState({ key, ...outcome });
    load(unwanted.signal).then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
    return () => unwanted.abort();
  }, [key]);
  const loading = state.key !== key;
  return { value: state.value, error: loading ? undefined : state.error, loading };
}

const TYPING_PAUSE_MS = 200;

/** `text`, once the typing has paused. */
export function usePaused(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
