// Everything for people goes to stderr, so that stdout holds results alone.

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** The arguments make no sense together. */
export class UsageError extends Error {
  override name = 'UsageError';
}

const CLEAR_LINE = '\r\x1b[K';
let statusIsShown = false;

/** Names from files must not move the cursor or start a line of their own. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, '\uFFFD');

/** Prints lines of news, in place of any status. */
export function say(...lines: string[]): void {
  process.stderr.write((statusIsShown ? CLEAR_LINE : '') + lines.map((line) => `${printable(line)}\n`).join(''));
  statusIsShown = false;
}

/** On a terminal, shows a line that the next one replaces. */
export function showStatus(line: string): void {
  process.stderr.write(CLEAR_LINE + printable(line).slice(0, (process.stderr.columns || 80) - 1));
  statusIsShown = true;
}

/** Prints an error as one line and sets the exit status. The command may go on. */
export function reportFailure(error: unknown, context?: string): void {
  const { message = String(error), stack } = error as Partial<Error>;
  say(['viewsphere', context, message.replaceAll('\n', ' ')].filter(Boolean).join(': '));
  if (process.env.VIEWSPHERE_DEBUG) process.stderr.write(`${stack}\n`);
  process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILED;
}

/** Rows as aligned columns. The first is set left and the others right. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  return cells.map((row) => row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join('  '));
}

/** Prints lines of results. */
export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}
