import { DIRECTIONS, turnDegrees } from '@viewsphere/core';
import { median, SECTOR_DEGREES } from '@viewsphere/core/internal';
import type { Example } from './examples.ts';
import { aspectOf } from './examples.ts';

/** Which examples teach a direction's template, and their usual width / height. */
export interface TemplatePlan {
  readonly aspect: number;
  readonly degrees: number;
  readonly reachDegrees: number;
}

/** A direction with fewer whole examples borrows from its neighbours. */
export const ENOUGH_EXAMPLES = 8;
const REACH_DEGREES = 25;
/** A partial example teaches a template only if their proportions are within this factor: then little is missing. */
const ASPECT_TOLERANCE = 1.3;

function faces({ azimuthDegrees }: Example, degrees: number, reachDegrees: number): boolean {
  return azimuthDegrees !== undefined && Math.abs(turnDegrees(degrees, azimuthDegrees)) <= reachDegrees;
}

/** Whether an example has the template's direction and proportions. */
export function resembles(example: Example, { aspect, degrees, reachDegrees }: TemplatePlan): boolean {
  const fits = Math.abs(Math.log(aspectOf(example) / aspect)) <= Math.log(ASPECT_TOLERANCE);
  return fits && faces(example, degrees, reachDegrees);
}

export function teaches(example: Example, plan: TemplatePlan): boolean {
  return example.fullExtent ? faces(example, plan.degrees, plan.reachDegrees) : resembles(example, plan);
}

/** `examples` includes the mirrored ones, and holds a whole example with an azimuth. */
export function planTemplates(examples: readonly Example[]): TemplatePlan[] {
  const whole = examples.filter(({ kind }) => kind === 'whole');
  return DIRECTIONS.map((_, index) => {
    const degrees = index * SECTOR_DEGREES;
    for (let reachDegrees = REACH_DEGREES; ; reachDegrees += 10) {
      const facing = whole.filter((example) => faces(example, degrees, reachDegrees));
      if (facing.length >= ENOUGH_EXAMPLES || reachDegrees >= 180)
        return { aspect: median(facing.map(aspectOf)), degrees, reachDegrees };
    }
  });
}
