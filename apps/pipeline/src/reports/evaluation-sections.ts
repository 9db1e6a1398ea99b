import { boxAround, type Label, ViewsphereError } from '@viewsphere/core';
import { boxArea, boxCorners } from '@viewsphere/core/internal';
import type { Detection, Match } from '@viewsphere/detection';
import { EVALUATION_DEFAULTS } from '@viewsphere/detection';
import { drawDetections, readImage } from '@viewsphere/io';
import { drawPolygon, element } from '@viewsphere/io/internal';
import { confusionTable, precisionRecallChart } from './charts.ts';
import { figureRows, type ScoredPhoto, type Scores } from './figures.ts';
import { figure, gallery, section, table } from './html.ts';
import { drawThumbnail } from './thumbnail.ts';

const PICTURE = { width: 280, height: 200 };
const PICTURES_PER_GALLERY = 8;

export interface Exhibit {
  readonly source: string;
  readonly detection?: Detection;
  readonly label?: Label;
}

function captionOf({ detection, label }: Exhibit): string {
  const found = detection && `score ${detection.score.toFixed(2)}, ${Math.round(detection.viewpoint.azimuth)}°`;
  const truth = label?.azimuthDegrees !== undefined && `labelled ${Math.round(label.azimuthDegrees)}°`;
  return [found, truth].filter(Boolean).join('; ');
}

/** Pictures of detections and of labelled boxes, which are white. */
export async function exhibitGallery(exhibits: readonly Exhibit[]): Promise<string> {
  const figures: string[] = [];
  for (const exhibit of exhibits) {
    const { source, detection, label } = exhibit;
    try {
      const photo = await readImage(source);
      const boxes = [label?.box, detection?.box].filter((box) => box !== undefined);
      const extent = boxAround([...boxes.flatMap(boxCorners), ...(detection?.cuboid ?? [])]);
      const draw = (lineWidth: number): string =>
        (label ? drawPolygon(boxCorners(label.box), { colour: '#fff', lineWidth: lineWidth / 1.5 }) : '') +
        drawDetections(detection ? [detection] : [], photo, lineWidth);
      figures.push(figure(await drawThumbnail(photo, extent, PICTURE, draw), captionOf(exhibit), source));
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
      figures.push(figure('', 'The photo cannot be read.', source));
    }
  }
  return gallery(figures);
}

/** The figures, the charts, and the best and the worst results as pictures. */
export async function evaluationSections(photos: readonly ScoredPhoto[], scores: Scores): Promise<string[]> {
  const group = scores.clear.objects > 0 ? 'clear' : 'all';
  const evaluation = scores[group];
  const { matches, misses } = evaluation;
  const show = (results: readonly (Partial<Match<Detection>> & { photo: number })[]): Promise<string> =>
    exhibitGallery(
      results.slice(0, PICTURES_PER_GALLERY).map((result) => ({ ...result, source: photos[result.photo].source })),
    );
  const isTurned = ({ azimuthError = 0 }: Match): boolean => azimuthError > EVALUATION_DEFAULTS.maxErrorDegrees;
  const turned = matches.filter(isTurned).sort((a, b) => Number(b.azimuthError) - Number(a.azimuthError));
  const charts =
    section('Precision and recall', `Over ${group} objects.`, precisionRecallChart(evaluation)) +
    section(
      'Viewpoint confusion',
      'Rows are the labelled direction, and columns the reported one.',
      confusionTable(evaluation),
    );
  return [
    section(
      'Figures',
      'Clear objects are whole and unhidden; tall ones are at least 40 pixels high. Rates are percentages.',
      table(figureRows(scores)),
    ),
    element('div', { class: 'row' }, charts),
    section(
      'Best results',
      'The labelled box is white, and the front of the 3D box orange.',
      await show(matches.filter((match) => match.label && !isTurned(match))),
    ),
    section('Worst viewpoints', 'Found, but over 22.5° from the label.', await show(turned)),
    section(
      'Worst false alarms',
      'The highest scores with no labelled object under them.',
      await show(matches.filter(({ label }) => !label)),
    ),
    section(
      'Largest missed objects',
      'Not found at any score.',
      await show(misses.toSorted((a, b) => boxArea(b.label.box) - boxArea(a.label.box))),
    ),
  ];
}
