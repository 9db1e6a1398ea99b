import { useLayoutEffect } from 'preact/hooks';

/** Whether the focused control has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const matches = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (matches('input[type=text], select, dialog *')) return true;
  if (key.startsWith('Arrow')) return matches('input[type=range]');
  return (key === 'Enter' || key === ' ') && matches('button, a, summary');
}

/** Page-wide shortcuts. `handle` returns whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', (event) => !isTaken(event) && handle(event) && event.preventDefault(), options);
    // A clicked button would keep the focus, and take the next Enter for itself.
    addEventListener(
      'click',
      ({ target, detail }) => detail > 0 && (target as Element).closest('button')?.blur(),
      options,
    );
    return () => listening.abort();
  }, [handle]);
}
