import type { Random } from '@viewsphere/core';
import { clamp } from '@viewsphere/core/internal';

/** Red, green and blue from 0 to 255, and optionally an opacity from 0 to 1. */
export type Colour = readonly number[];

export function grey(level: number): Colour {
  return [level, level, level];
}

export function dim(colour: Colour, factor: number): Colour {
  return [colour[0] * factor, colour[1] * factor, colour[2] * factor];
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const t = clamp(share, 0, 1);
  return [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t, from[2] + (to[2] - from[2]) * t];
}

export function anyColour(random: Random): Colour {
  return [random.between(10, 250), random.between(10, 250), random.between(10, 250)];
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}
