import { classKey } from './annotations/fields.ts';

/** COCO's classes, in the order of the networks that are trained on it. */
export const COCO_CLASSES = `person, bicycle, car, motorcycle, airplane, bus, train, truck, boat, traffic light,
  fire hydrant, stop sign, parking meter, bench, bird, cat, dog, horse, sheep, cow, elephant, bear, zebra, giraffe,
  backpack, umbrella, handbag, tie, suitcase, frisbee, skis, snowboard, sports ball, kite, baseball bat, baseball glove,
  skateboard, surfboard, tennis racket, bottle, wine glass, cup, fork, knife, spoon, bowl, banana, apple, sandwich,
  orange, broccoli, carrot, hot dog, pizza, donut, cake, chair, couch, potted plant, bed, dining table, toilet, tv,
  laptop, mouse, remote, keyboard, cell phone, microwave, oven, toaster, sink, refrigerator, book, clock, vase,
  scissors, teddy bear, hair drier, toothbrush`.split(/,\s+/);

const SYNONYMS = [
  'motorcycle motorbike',
  'airplane aeroplane plane aircraft',
  'bicycle bike cyclist',
  'car automobile',
  'truck lorry',
  'person pedestrian',
  'couch sofa',
  'tv tvmonitor television',
].map((line) => line.split(' '));

function meaningOf(name: string): string {
  const word = classKey(name).replace(/[\s_-]/g, '');
  const singular = word === 'buses' ? 'bus' : word.replace(/(?<!s|^bu)s$/, '');
  return SYNONYMS.find((words) => words.includes(singular))?.[0] ?? singular;
}

/**
 * Where a class is among another tool's names, or -1. Its own spelling comes first, then any other: motorbike is
 * motorcycle, and aeroplane is Airplanes.
 */
export function findClass(names: readonly string[], className: string): number {
  const exact = names.findIndex((name) => classKey(name) === classKey(className));
  return exact >= 0 ? exact : names.findIndex((name) => meaningOf(name) === meaningOf(className));
}
