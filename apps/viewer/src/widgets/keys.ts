import { useLayoutEffect } from 'preact/hooks';

let isByKeyboard = false;

/** Whether the focused control has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const matches = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (matches('input[type=text], input[type=number], dialog *')) return true;
  if (key.startsWith('Arrow')) return matches('input[type=range], select');
  return (key === 'Enter' || key === ' ') && matches('button, a:not([aria-current]), summary');
}

/** Page-wide shortcuts. `handle` returns whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const press = (event: KeyboardEvent): void => {
      isByKeyboard = true;
      if (!isTaken(event) && handle(event)) event.preventDefault();
    };
    const point = (): void => {
      isByKeyboard = false;
    };
    // A control that was used with the pointer would keep the focus, and take the next Enter or arrow for itself.
    const letGo = (control: HTMLElement | null): void => void (isByKeyboard || control?.blur());
    addEventListener('keydown', press, options);
    addEventListener('pointerdown', point, options);
    addEventListener('click', ({ target }) => letGo((target as Element).closest('button, a, summary')), options);
    addEventListener('change', ({ target }) => letGo((target as Element).closest('select')), options);
    return () => listening.abort();
  }, [handle]);
}
