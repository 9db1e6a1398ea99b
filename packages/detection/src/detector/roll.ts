import type { Box } from '@viewsphere/core';
import { boxCentre, centredBox, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';

/** Objects are taken to be halfway between an ellipse, for which this is 2, and a rectangle, for which it is 1. */
const ROUNDNESS = 4 / 3;

/** The box round an object that fills `upright` and is then rolled about its middle. */
export function rolledBox(upright: Box, rollDegrees: number): Box {
  if (rollDegrees === 0) return upright;
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => Math.abs(wave(rollDegrees * RADIANS_PER_DEGREE)));
  const extent = (along: number, across: number): number =>
    ((along * cos) ** ROUNDNESS + (across * sin) ** ROUNDNESS) ** (1 / ROUNDNESS);
  return centredBox(...boxCentre(upright), extent(upright[2], upright[3]), extent(upright[3], upright[2]));
}
