export interface Progress {
  /** What is being done, in plain words. */
  readonly stage: string;
  /** The share of the whole job that is done, from 0 to 1. */
  readonly fraction: number;
}

/** Options of every long job. */
export interface JobOptions {
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}
