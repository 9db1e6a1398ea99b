import { DIRECTIONS, type Label, type LabelledPhoto, ViewsphereError } from '@viewsphere/core';
import { azimuthSector, boxCorners, SECTOR_DEGREES } from '@viewsphere/core/internal';
import { readImage, svgDocument } from '@viewsphere/io';
import { colourOf, drawHeading, drawPolygon, element, escapeMarkup } from '@viewsphere/io/internal';
import { renderSvg } from '@viewsphere/io/internal/node';
import { writeDrawing } from '../outputs/drawings.ts';
import { reportFailure } from '../shell/messages.ts';
import { drawThumbnail } from './thumbnail.ts';

const TILE = { width: 150, height: 112 };
const [COLUMNS, GAP, HEADING_WIDTH] = [8, 4, 190];
const MAX_CLASSES = 6;
const EXPECTED_LOOKS = [
  'nose towards you',
  'nose left, towards you',
  'nose to the left',
  'nose left, away',
  'nose away from you',
  'nose right, away',
  'nose to the right',
  'nose right, towards you',
];

interface Example {
  readonly source: string;
  readonly label: Label;
}

interface Row {
  readonly heading: readonly string[];
  readonly examples: readonly Example[];
}

/** Evenly spread through the list, clear objects first. */
function sample(examples: readonly Example[]): Example[] {
  const spread = (isClear: boolean): Example[] => {
    const pool = examples.filter(({ label }) => (label.clear ?? true) === isClear);
    const count = Math.min(COLUMNS, pool.length);
    return Array.from({ length: count }, (_, i) => pool[Math.floor((i * pool.length) / count)]);
  };
  return [...spread(true), ...spread(false)].slice(0, COLUMNS);
}

function rowsOf(className: string, examples: readonly Example[]): Row[] {
  const sectorOf = ({ label }: Example): number =>
    label.azimuthDegrees === undefined ? -1 : azimuthSector(label.azimuthDegrees);
  const rows = DIRECTIONS.map((direction, sector) => ({
    heading: [className, `${direction}, ${SECTOR_DEGREES * sector}°`, EXPECTED_LOOKS[sector]],
    examples: examples.filter((example) => sectorOf(example) === sector),
  }));
  const unposed = { heading: [className, 'no azimuth'], examples: examples.filter((example) => sectorOf(example) < 0) };
  if (unposed.examples.length === examples.length) return [unposed];
  return unposed.examples.length > 0 ? [...rows, unposed] : rows;
}

async function drawTile({ source, label }: Example): Promise<string> {
  try {
    const { box, azimuthDegrees: azimuth } = label;
    const outline = (lineWidth: number): string => drawPolygon(boxCorners(box), { colour: colourOf(0), lineWidth });
    const arrow = azimuth === undefined ? '' : drawHeading([0, TILE.height - 44, 52, 52], azimuth, 2);
    return (await drawThumbnail(await readImage(source), box, TILE, outline)) + arrow;
  } catch (error) {
    if (!(error instanceof ViewsphereError)) throw error;
    reportFailure(error);
    return '';
  }
}

/** Writes a picture with a row of boxes for each direction of the commonest classes. */
export async function writeContactSheet(
  path: string,
  classes: ReadonlyMap<string, readonly LabelledPhoto[]>,
): Promise<void> {
  const rows = [...classes].slice(0, MAX_CLASSES).flatMap(([className, photos]) =>
    rowsOf(
      className,
      photos.flatMap(({ source, labels }) =>
        labels.filter(({ ignored }) => !ignored).map((label) => ({ source, label })),
      ),
    ),
  );
  let shapes = '';
  for (const [i, { heading, examples }] of rows.entries()) {
    const top = GAP + i * (TILE.height + GAP);
    [...heading, `${examples.length} in all`].forEach((text, line) => {
      const style = { 'font-size': line === 1 ? 16 : 13, 'font-weight': line === 1 ? 'bold' : 'normal' };
      shapes += element('text', { x: 10, y: top + 26 + 22 * line, ...style }, escapeMarkup(text.slice(0, 26)));
    });
    for (const [column, example] of sample(examples).entries()) {
      const transform = `translate(${HEADING_WIDTH + column * (TILE.width + GAP)} ${top})`;
      shapes += element('g', { transform }, await drawTile(example));
    }
  }
  const size = { width: HEADING_WIDTH + COLUMNS * (TILE.width + GAP), height: GAP + rows.length * (TILE.height + GAP) };
  await writeDrawing(path, await renderSvg(svgDocument(size, shapes)));
}
