/** Work that is ended by starting it anew. Being ended is what the caller asked for, so that does not reject. */
export function createJob() {
  let life: AbortController | undefined;
  const end = (): void => life?.abort();
  async function begin(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    end();
    const own = new AbortController();
    life = own;
    await work(own.signal).catch((error) => {
      if (own.signal.aborted) return;
      own.abort();
      throw error;
    });
  }
  return { begin, end };
}
