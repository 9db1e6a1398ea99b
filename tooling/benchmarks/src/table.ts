import { cpuMilliseconds } from './timing.ts';
/** Numbers are shown to three significant digits, and what was not measured as a dash. */
export type Cell = string | number | undefined;

function show(cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? '–';
  return Math.abs(cell) >= 1000 ? cell.toFixed(0) : String(Number(cell.toPrecision(3)));
}

/** Prints Markdown. The first row's keys are the headings. */
export function printTable(rows: readonly Record<string, Cell>[]): void {
  if (rows.length === 0) return;
  const headings = Object.keys(rows[0]);
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(headings.map((heading) => show(row[heading]))));
  console.log([line(headings), `|${'---|'.repeat(headings.length)}`, ...body, ''].join('\n'));
}

/** The three cells that compare two times. */
export function againstPeer(milliseconds: number, peerMilliseconds: number | undefined): Record<string, Cell> {
  return {
    'Ours, ms': milliseconds,
    'Peer, ms': peerMilliseconds,
    'Times as fast': peerMilliseconds && (peerMilliseconds / milliseconds).toFixed(1),
  };
}

/** Times jobs that no peer does the same way. Each has a small and a large input. */
export function printSolo(jobs: Record<string, readonly (readonly [input: string, work: () => unknown])[]>): void {
  printTable(
    Object.entries(jobs).map(([name, [small, large]]) => ({
      'Without a peer': `\`${name}\``,
      Small: small[0],
      ms: cpuMilliseconds(small[1]),
      Large: large[0],
      'Its ms': cpuMilliseconds(large[1]),
    })),
  );
}

/** What a peer's script reports. */
export type Figures = Record<string, number>;
