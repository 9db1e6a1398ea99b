import type { Box, Point, Size } from '@viewsphere/core';

/** Makes any text safe in SVG and HTML, as content or as an attribute's value. */
export function escapeMarkup(text: string): string {
  // XML has no way to write control characters or half of a surrogate pair.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

const short = (value: number): string => String(Math.round(value * 100) / 100);

/** One SVG element. Attribute values are escaped; `content` is markup. */
export function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** A whole SVG document, `size` pixels large, that shows the region `view` of its shapes. */
export function svgDocument({ width, height }: Size, shapes: string, view: Box = [0, 0, width, height]): string {
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: view.map(short).join(' ') };
  return element('svg', { ...attributes, 'font-family': 'sans-serif', 'stroke-linejoin': 'round' }, shapes);
}

const COLOURS = ['#00d5ff', '#7dff4d', '#ff6bd6', '#ffe14d', '#a48bff', '#4dffc3', '#ff8a80', '#8ab8ff'];

/** Bright colours that are easy to tell apart, in a cycle. */
export const colourOf = (index: number): string => COLOURS[index % COLOURS.length];

/** The width of a line that reads well when the whole image is on screen. Text is sized by it too. */
export const lineWidthFor = ({ width, height }: Size): number => Math.max(1.5, Math.max(width, height) / 450);

export interface Pen {
  readonly colour: string;
  readonly lineWidth: number;
}

/** Lines through the points of each list, with a dark edge that shows them on any photo. */
export function drawLines(lines: readonly (readonly Point[])[], { colour, lineWidth }: Pen): string {
  const d = lines.map((points) => `M${points.map((point) => point.map(short).join(' ')).join('L')}`).join('');
  const line = { d, fill: 'none', 'stroke-linecap': 'round' };
  return (
    element('path', { ...line, stroke: '#000', 'stroke-opacity': 0.45, 'stroke-width': lineWidth * 1.8 }) +
    element('path', { ...line, stroke: colour, 'stroke-width': lineWidth })
  );
}

export function drawPolygon(corners: readonly Point[], pen: Pen): string {
  return drawLines([[...corners, corners[0]]], pen);
}

export function fillPolygon(corners: readonly Point[], colour: string, opacity: number): string {
  const points = corners.map((point) => point.map(short).join(',')).join(' ');
  return element('polygon', { points, fill: colour, 'fill-opacity': opacity });
}

export function drawDot([cx, cy]: Point, radius: number, colour: string): string {
  return element('circle', { cx, cy, r: radius, fill: colour, stroke: '#000', 'stroke-width': radius / 4 });
}

/** A sans-serif letter is about this wide, in ems. */
const LETTER_WIDTH = 0.58;

const FONT_SIZE_LINES = 7;

/** Where a label lies that stands on `point`, moved where needed to stay inside the image. */
export function labelBox(text: string, [x, y]: Point, image: Size, { lineWidth }: Pen): Box {
  const size = lineWidth * FONT_SIZE_LINES;
  const [width, height] = [size * (LETTER_WIDTH * text.length + 0.6), size * 1.35];
  return [
    Math.max(0, Math.min(x, image.width - width)),
    Math.max(0, Math.min(y, image.height) - height),
    width,
    height,
  ];
}

/** Text on a coloured tag, at its `labelBox`. */
export function drawLabel(text: string, point: Point, image: Size, pen: Pen): string {
  const { colour, lineWidth } = pen;
  const size = lineWidth * FONT_SIZE_LINES;
  const [left, top, width, height] = labelBox(text, point, image, pen);
  return (
    element('rect', { x: left, y: top, width, height, rx: lineWidth, fill: colour, 'fill-opacity': 0.88 }) +
    element('text', { x: left + size * 0.3, y: top + size, 'font-size': size, fill: '#000' }, escapeMarkup(text))
  );
}
