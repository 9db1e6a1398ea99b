import type { Mesh } from '@viewsphere/core';
import { drawMesh } from '@viewsphere/geometry';
import { escapeMarkup } from '@viewsphere/io/internal';
import { evaluationSections, exhibitGallery } from './evaluation-sections.ts';
import type { ScoredPhoto, Scores } from './figures.ts';
import { figure, gallery, page, section, text } from './html.ts';
import { toDataUrl } from './thumbnail.ts';

const MAX_SUSPECTS = 60;
const VIEWS = [
  [0, 'From the front: it must face you'],
  [90, 'From its left: the nose must point left'],
] as const;

export interface TrainingRecord {
  readonly className: string;
  readonly warnings: readonly string[];
  /** With +Y up and +Z front. */
  readonly shapes: readonly { readonly name: string; readonly mesh: Mesh }[];
  readonly heldOut: readonly ScoredPhoto[];
  readonly scores: Scores;
}

export async function trainingReport({
  className,
  warnings,
  shapes,
  heldOut,
  scores,
}: TrainingRecord): Promise<string> {
  const views: string[] = [];
  for (const { name, mesh } of shapes) {
    for (const [azimuthDegrees, caption] of VIEWS) {
      const source = await toDataUrl(drawMesh(mesh, { azimuthDegrees, elevationDegrees: 8 }), 'png');
      views.push(figure(`<img src="${source}" alt="${escapeMarkup(caption)}">`, caption, name));
    }
  }
  const advice =
    'If a mesh is back to front or on its side, name its axes and train again: --cad mesh.obj,up=y,front=-z';
  return page(
    `Training report: ${className}`,
    'Each photo below was searched by a model that had not been trained on it.',
    [
      warnings.length > 0
        ? section('Warnings', '', `<ul>${warnings.map((warning) => text('li', warning)).join('')}</ul>`)
        : '',
      section('Shapes', advice, gallery(views)),
      ...(await evaluationSections(heldOut, scores)),
    ],
  );
}

/** Shows the photos without boxes that seem to hold the class. */
export async function suspectsReport(
  className: string,
  cause: string,
  suspects: readonly ScoredPhoto[],
): Promise<string> {
  const exhibits = suspects
    .slice(0, MAX_SUSPECTS)
    .map(({ source, detections }) => ({ source, detection: detections[0] }));
  const note = 'A photo without a box teaches that nothing in it is of the class. The surest come first.';
  return page(`Training stopped: ${className}`, cause, [
    section('Photos without boxes', note, await exhibitGallery(exhibits)),
  ]);
}
