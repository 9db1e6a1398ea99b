/** Calls `work` on up to `ahead` items at once, and gives the results in the items' order, each as soon as it can. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  ahead: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const pending: Promise<Result>[] = [];
  try {
    for await (const item of items) {
      const result = work(item);
      // A failure is thrown in its turn.
      result.catch(() => {});
      pending.push(result);
      if (pending.length >= ahead) yield await (pending.shift() as Promise<Result>);
    }
  } catch (error) {
    pending.push(Promise.reject(error));
    pending.at(-1)?.catch(() => {});
  }
  for (const result of pending) yield await result;
}
