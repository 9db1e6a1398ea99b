import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly tone: 'error' | 'info';
}

const MAX_NOTICES = 3;
const INFO_MILLISECONDS = 7000;

export const notices = signal<readonly Notice[]>([]);
/** What is being waited for, oldest first. */
export const tasks = signal<readonly { readonly label: string }[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Errors stay until they are dismissed. */
export function tell(text: string, tone: Notice['tone'] = 'info'): void {
  const notice = { text, tone };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MAX_NOTICES);
  if (tone === 'info') setTimeout(() => dismiss(notice), INFO_MILLISECONDS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(error: unknown): void {
  tell(messageOf(error), 'error');
}

/** Shows that `work` is going on, and its error if it fails. */
export async function attempt<Result>(label: string, work: () => Promise<Result>): Promise<Result | undefined> {
  const task = { label };
  tasks.value = [...tasks.peek(), task];
  try {
    return await work();
  } catch (error) {
    complain(error);
    return undefined;
  } finally {
    tasks.value = tasks.peek().filter((other) => other !== task);
  }
}

/** As `attempt`, but does nothing while work of that label is going on, as after a double click. */
export async function attemptOnce(label: string, work: () => Promise<unknown>): Promise<void> {
  if (!tasks.peek().some((task) => task.label === label)) await attempt(label, work);
}
