// What labelling tools say about a box besides its corners.
import { type Box, InputError } from '@viewsphere/core';
import { boxCentre, centredBox, RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import type { CocoAttributes } from './coco.ts';
import { toFlag, toOptionalNumber } from './fields.ts';

/** Turns the text that tools write into numbers and flags, under keys in lower case. */
export function cleanAttributes(attributes: Record<string, unknown>): CocoAttributes {
  for (const key of Object.keys(attributes)) {
    const name = key.trim().toLowerCase();
    if (name !== 'azimuth' && name !== 'elevation' && name !== 'clear') continue;
    const value = name === 'clear' ? toFlag(name, attributes[key]) : toOptionalNumber(`the ${name}`, attributes[key]);
    if (value === undefined || key !== name) delete attributes[key];
    if (value !== undefined) attributes[name] = value;
  }
  const { elevation = 0 } = attributes as CocoAttributes;
  if (Math.abs(elevation) > 90 && !(elevation >= 270 && elevation <= 360)) {
    throw new InputError(`the elevation is ${elevation}, and must be in degrees from -90 to 90`);
  }
  if (elevation >= 270) attributes.elevation = elevation - 360;
  if (toFlag('occluded', attributes.occluded) || toFlag('truncated', attributes.truncated)) attributes.clear ??= false;
  return attributes;
}

/** CVAT writes a turned rectangle as it was before the turn about its centre. This is the upright box around it. */
export function turnedBox(box: Box, rotationDegrees: number): Box {
  const angle = rotationDegrees * RADIANS_PER_DEGREE;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const turned = centredBox(...boxCentre(box), box[2] * cos + box[3] * sin, box[2] * sin + box[3] * cos);
  return turned.map((value) => Math.round(value * 100) / 100 + 0) as unknown as Box;
}
