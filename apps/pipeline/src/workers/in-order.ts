/**
 * Calls `work` on up to `ahead` items at once, and gives the results in the items' order. `ahead` may instead be a
 * function that says when enough are under way.
 */
export async function* inOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  ahead: number | (() => boolean),
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  const isFull = typeof ahead === 'number' ? () => pending.length >= ahead : ahead;
  try {
    for await (const item of items) {
      const result = work(item);
      // A failure is thrown in its turn.
      result.catch(() => {});
      pending.push(result);
      while (pending.length > 0 && isFull()) yield await (pending.shift() as Promise<Result>);
    }
  } catch (error) {
    pending.push(Promise.reject(error));
    pending.at(-1)?.catch(() => {});
  }
  for (const result of pending) yield await result;
}
