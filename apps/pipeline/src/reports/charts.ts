import { DIRECTIONS } from '@viewsphere/core';
import { SECTOR_DEGREES, sum } from '@viewsphere/core/internal';
import type { CurvePoint, Evaluation } from '@viewsphere/detection';
import { element } from '@viewsphere/io/internal';
import { showFigure } from './figures.ts';
import { text } from './html.ts';

const PLOT = { left: 52, top: 30, width: 340, height: 270 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const xOf = (recall: number): number => PLOT.left + recall * PLOT.width;
const yOf = (precision: number): number => PLOT.top + (1 - precision) * PLOT.height;

function label(
  content: string | number,
  x: number,
  y: number,
  anchor: string,
  more: Record<string, string> = {},
): string {
  return text('text', content, { x: String(x), y: String(y), 'text-anchor': anchor, ...more });
}

function line(curve: readonly CurvePoint[], colour: string): string {
  // Points that land on one pixel are drawn once.
  const points = new Set(
    curve.map(({ recall, precision }) => `${Math.round(xOf(recall))},${Math.round(yOf(precision))}`),
  );
  return element('polyline', {
    points: [...points].join(' '),
    fill: 'none',
    'stroke-width': 2,
    style: `stroke: ${colour}`,
  });
}

export function precisionRecallChart({ curve, viewpointCurve, ap, avp }: Evaluation): string {
  const grid = TICKS.map(
    (tick) =>
      element('path', {
        d: `M${xOf(tick)} ${yOf(0)}V${yOf(1)}M${xOf(0)} ${yOf(tick)}H${xOf(1)}`,
        style: 'stroke: var(--faint)',
      }) +
      label(tick, xOf(tick), yOf(0) + 18, 'middle') +
      label(tick, xOf(0) - 6, yOf(tick) + 4, 'end'),
  );
  const content = [
    ...grid,
    label('recall', xOf(0.5), yOf(0) + 36, 'middle'),
    label('precision', -yOf(0.5), 12, 'middle', { transform: 'rotate(-90)' }),
    line(viewpointCurve, 'var(--second)'),
    line(curve, 'var(--accent)'),
    label(`box right: AP ${showFigure(ap)}`, xOf(0), 16, 'start', { style: 'fill: var(--accent)' }),
    label(`azimuth too: AVP ${showFigure(avp)}`, xOf(1), 16, 'end', { style: 'fill: var(--second)' }),
  ];
  const size = { width: 410, height: 345, viewBox: '0 0 410 345' };
  return element(
    'svg',
    { class: 'chart', role: 'img', 'aria-label': 'Precision against recall', ...size },
    content.join(''),
  );
}

export function confusionTable({ confusion }: Evaluation): string {
  const rows = confusion.map((counts, truth) => {
    const cells = counts.map((count, reported) => {
      const colour = truth === reported ? '10 127 194' : '232 101 13';
      return text('td', count || '', {
        style: `background: rgb(${colour} / ${((0.7 * count) / (sum(counts) || 1)).toFixed(2)})`,
      });
    });
    return text('th', `${DIRECTIONS[truth]}, ${SECTOR_DEGREES * truth}°`) + cells.join('');
  });
  const headings = ['', ...DIRECTIONS.map((_, i) => `${SECTOR_DEGREES * i}°`)]
    .map((heading) => text('th', heading))
    .join('');
  return element('table', { class: 'confusion' }, [headings, ...rows].map((row) => element('tr', {}, row)).join(''));
}
