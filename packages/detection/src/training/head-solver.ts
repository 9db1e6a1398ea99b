import { AXES, azimuthHarmonics, countRowBlocks, HARMONICS, HEADS } from '@viewsphere/appearance/internal';
import {
  ELEVATION_UNIT_DEGREES,
  type LinearModel,
  type Objective,
  ROW_SCALE,
  sideMoves,
  solveLinear,
  withoutProportions,
} from '@viewsphere/appearance/internal/training';
import { RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { meetsEdges } from '../detector/edges.ts';
import { COSTS, objective, objectTarget, PARTIAL_SHARE, type SolveInput, trust } from './objectives.ts';
import { CORRECTABLE_OVERLAP, unpackSamples, type WindowSample } from './window-samples.ts';

/** The cosine of the widest angle from an axis at which a view still teaches it. */
const ALONG_AXIS = 0.75;
/** The viewpoint is read from corrected boxes, which overlap about this much, so looser ones count for less. */
const TIGHT_OVERLAP = 0.8;

function headObjective(head: number, samples: readonly WindowSample[]): Objective {
  if (head === HEADS.whole || head === HEADS.any)
    return objective('hinge', samples, objectTarget(COSTS.object, head === HEADS.whole));
  return objective(head >= HEADS.ends ? 'hinge' : 'squared', samples, (sample) => {
    const { example, overlap, box, image } = sample;
    if (!example) return undefined;
    if (head === HEADS.overlap)
      return overlap > 0.15 ? [4 * (overlap - 0.5), COSTS.overlap * Math.min(trust(sample), 0.2)] : undefined;
    if (overlap < CORRECTABLE_OVERLAP) return undefined;
    if (head >= HEADS.sides && head < HEADS.harmonics) {
      const side = head - HEADS.sides;
      // Where a photo cuts an object off, nobody knows where it ends.
      if (!example.fullExtent && meetsEdges(example.box, image)[side]) return undefined;
      return [
        sideMoves(box, example.box)[side],
        COSTS.sides * trust(sample) * (example.fullExtent ? 1 : PARTIAL_SHARE),
      ];
    }
    const degrees = head === HEADS.elevation ? example.elevationDegrees : example.azimuthDegrees;
    if (degrees === undefined || overlap < 0.5) return undefined;
    if (head === HEADS.elevation) return [degrees / ELEVATION_UNIT_DEGREES, COSTS.view * trust(sample)];
    const cost = COSTS.view * trust(sample) * (example.rarity ?? 1) * (overlap / TIGHT_OVERLAP) ** 3;
    if (head < HEADS.ends)
      return [azimuthHarmonics(degrees, HARMONICS, example.azimuthSpreadDegrees)[head - HEADS.harmonics], cost];
    const along = Math.cos((degrees - ((head - HEADS.ends) * 180) / AXES) * RADIANS_PER_DEGREE);
    return Math.abs(along) > ALONG_AXIS ? [Math.sign(along), cost] : undefined;
  });
}

export function solveHeads({
  packs,
  describing,
  seed,
  heads,
}: SolveInput & { heads: readonly number[] }): LinearModel[] {
  const samples = unpackSamples(packs);
  const blockCount = countRowBlocks(describing.shape, describing.codebooks);
  // A box round only the visible part would teach false proportions for its azimuth.
  const teachesAzimuth = heads.some((head) => head >= HEADS.harmonics);
  const shown = samples.map((sample) =>
    teachesAzimuth && !sample.example?.fullExtent ? withoutProportions(sample) : sample,
  );
  const rows = { count: samples.length, blockCount, scale: ROW_SCALE, row: (i: number) => shown[i] };
  return solveLinear(
    rows,
    heads.map((head) => headObjective(head, samples)),
    { seed, epochs: 6, tolerance: 0.05 },
  );
}
