export interface Progress {
  what: string;
  done: number;
  total: number;
}

/** How a long job reports, and is told to stop. */
export interface Task {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}
