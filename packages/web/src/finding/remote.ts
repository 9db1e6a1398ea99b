import { InputError, LimitError, ModelError, ViewsphereError } from '@viewsphere/core';

/** A worker's functions, as the page calls them. */
export type Remote<Api> = <Name extends keyof Api>(
  name: Name,
  ...args: Api[Name] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Api[Name] extends (...args: never[]) => infer Result ? Awaited<Result> : never>;

export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** A worker answers its calls in order. */
export interface Reply {
  readonly result?: unknown;
  readonly error?: { readonly name: string; readonly message: string };
}

/** An error loses its class on the way between threads. */
const ERRORS: Readonly<Record<string, new (message: string) => Error>> = { InputError, LimitError, ModelError };

/** Starts a worker from its code. Aborting ends it, and rejects the calls that it has not answered. */
export function startWorker<Api>(code: string, signal: AbortSignal): Remote<Api> {
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: 'viewsphere' });
  const waiting: { resolve(result: never): void; reject(error: unknown): void }[] = [];
  let fault: unknown;
  const end = (reason: unknown): void => {
    fault ??= reason;
    worker.terminate();
    URL.revokeObjectURL(url);
    for (const { reject } of waiting.splice(0)) reject(fault);
  };
  worker.onmessage = ({ data: { result, error } }: MessageEvent<Reply>) => {
    const call = waiting.shift();
    if (error) call?.reject(new (ERRORS[error.name] ?? Error)(error.message));
    else call?.resolve(result as never);
  };
  worker.onerror = ({ message = "the page's Content-Security-Policy must allow worker-src blob:" }) =>
    end(new ViewsphereError(`The worker could not start: ${message}`));
  signal.addEventListener('abort', () => end(signal.reason));
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      if (fault) throw fault;
      worker.postMessage({ name, args });
      waiting.push({ resolve, reject });
    });
}
