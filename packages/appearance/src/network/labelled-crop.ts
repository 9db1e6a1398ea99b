import type { Box } from '@viewsphere/core';
import type { Crop } from '@viewsphere/kernels';
import type { NetworkTarget } from './network-loss.ts';

export type LabelledCrop = Crop & NetworkTarget;

/** Crops, one after another, and what each should give. */
export interface NetworkSamples {
  readonly planes: Uint8Array;
  readonly labels: readonly Omit<LabelledCrop, 'planes'>[];
}

export function unpackCrops({ planes, labels }: NetworkSamples): LabelledCrop[] {
  const bytes = planes.length / labels.length;
  return labels.map((label, i) => ({ ...label, planes: planes.subarray(i * bytes, (i + 1) * bytes) }));
}

function reflect([x, y, width, height]: Box, twiceAxis: number): Box {
  return [twiceAxis - x - width, y, width, height];
}

/** The crop's mirror image, whose pixels are written to `planes`. */
export function mirrorCrop(crop: LabelledCrop, size: number, planes: Uint8Array): LabelledCrop {
  const { object, planes: source } = crop;
  const isOpen = object?.isOpen;
  for (let row = 0; row < planes.length; row += size) {
    for (let x = 0; x < size; x++) planes[row + x] = source[row + size - 1 - x];
  }
  return {
    ...crop,
    planes,
    known: reflect(crop.known, size),
    object: object && {
      ...object,
      window: reflect(object.window, 0),
      box: object.box && reflect(object.box, 0),
      isOpen: isOpen && [isOpen[2], isOpen[1], isOpen[0], isOpen[3]],
      rollDegrees: -object.rollDegrees,
      azimuthDegrees: object.azimuthDegrees && -object.azimuthDegrees,
    },
  };
}
