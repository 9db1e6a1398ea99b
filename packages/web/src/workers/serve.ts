import type { Call, Reply } from '../finding/remote.ts';

/** Answers the page's calls one at a time, in order. */
export function serve(api: Record<string, (...args: never[]) => unknown>): void {
  const answer = async ({ name, args }: Call): Promise<Reply> => {
    try {
      return { result: await api[name](...(args as never[])) };
    } catch (error) {
      return { error: { name: (error as Error).name, message: (error as Error).message } };
    }
  };
  let queue = Promise.resolve();
  addEventListener('message', ({ data }) => {
    queue = queue.then(async () => postMessage(await answer(data)));
  });
}
