import { type Box, boxOverlap, clipBox, type Frame, InputError, type Size } from '@viewsphere/core';
import { quote, withDefaults } from '@viewsphere/core/internal';
import { COCO_CLASSES, findClass } from '../class-names.ts';
import { type Layout, recogniseLayout } from './layouts.ts';
import { type Letterbox, letterbox } from './letterbox.ts';
import { parseClassNames } from './metadata.ts';
import { type Network, type OnnxRuntime, openNetwork } from './network.ts';

export interface NetworkBox {
  /** As it was asked for, whatever the network calls it. */
  readonly class: string;
  readonly score: number;
  /** Clipped to the image. */
  readonly box: Box;
}

export interface NetworkSearchOptions {
  /** The classes to report (default: all). Each may be spelt another way than in `classNames`, or be its number. */
  readonly classes?: readonly string[];
  /** The least score to report. Below 0.01 a network gives only noise, so that is the floor. */
  readonly threshold?: number;
}

export const NETWORK_SEARCH_DEFAULTS = { threshold: 0.5 };

export interface NetworkDetector {
  /** From the file's metadata; else COCO's, if there are 80; else the numbers from 0. */
  readonly classNames: readonly string[];
  /** Where a class is in `classNames`. Throws, naming the classes that there are, if it is not among them. */
  indexOf(className: string): number;
  /** Best first. Wait for one call to settle before the next. */
  detect(image: Frame, options?: NetworkSearchOptions): Promise<NetworkBox[]>;
  /** Frees the runtime's memory. */
  close(): Promise<void>;
}

const LEAST_SCORE = 0.01;
/** Ultralytics keeps at most this many boxes in a picture too. */
const MAX_BOXES = 300;
const LISTED_CLASSES = 12;

const round = (value: number, digits: number): number => Number(value.toFixed(digits));

function toImage([x, y, width, height]: Box, { area }: Letterbox, image: Size): Box {
  const [zoomX, zoomY] = [image.width / area.width, image.height / area.height];
  const box = clipBox([(x - area.left) * zoomX, (y - area.top) * zoomY, width * zoomX, height * zoomY], image);
  return [round(box[0], 2), round(box[1], 2), round(box[2], 2), round(box[3], 2)];
}

/** Each row's best class among the wanted ones, after non-maximum suppression within each class. */
function decode(output: Float32Array, layout: Layout, wanted: readonly number[], leastScore: number) {
  const candidates: { which: number; score: number; box: Box }[] = [];
  const rows = layout.countRows(output);
  for (let row = 0; row < rows; row++) {
    let which = 0;
    let best = 0;
    for (let i = 0; i < wanted.length; i++) {
      const score = layout.scoreOf(output, row, wanted[i]);
      if (!(score > -0.001 && score < 1.001))
        throw new InputError(`it gives the score ${score}, which is no probability`);
      if (score > best) [which, best] = [i, score];
    }
    const score = best > LEAST_SCORE / 2 ? round(Math.min(best, 1), 6) : 0;
    if (score >= leastScore) candidates.push({ which, score, box: layout.boxOf(output, row) });
  }
  const kept: typeof candidates = [];
  for (const next of candidates.sort((a, b) => b.score - a.score)) {
    const isRepeat = kept.some(
      ({ which, box }) => which === next.which && boxOverlap(box, next.box) > layout.maxOverlap,
    );
    if (!isRepeat && kept.push(next) === MAX_BOXES) break;
  }
  return kept;
}

function checkTask({ metadata }: Network): void {
  const task = metadata.get('task') ?? 'detect';
  if (task !== 'detect') throw new InputError(`its task is ${quote(task)}: export a detection model`);
  // RT-DETR's output can have the shape of a YOLO's but other units, so it would be misread.
  if (/rt-?detr/i.test(metadata.get('description') ?? '')) throw new InputError('RT-DETR cannot be read: use a YOLO');
}

/**
 * Runs a YOLOX or Ultralytics YOLO network that was exported to ONNX, in Node or a browser. Install ONNX Runtime
 * yourself, and pass its module.
 *
 * @example
 * import * as runtime from 'onnxruntime-web';
 *
 * const network = await createNetworkDetector(runtime, await readFile('yolo11n.onnx'));
 * const found = await network.detect(photo, { classes: ['car'] });
 * const poses = detector.estimate(photo, found.map(({ box }) => box));
 */
export async function createNetworkDetector(runtime: OnnxRuntime, bytes: Uint8Array): Promise<NetworkDetector> {
  const network = await openNetwork(runtime, bytes);
  const named = parseClassNames(network.metadata.get('names'));
  let layout: Layout;
  try {
    checkTask(network);
    layout = recogniseLayout(await network.outputShape(), network.input, named?.length);
  } catch (error) {
    await network.close();
    throw error;
  }
  const known = named ?? (layout.classCount === COCO_CLASSES.length ? COCO_CLASSES : undefined);
  const classNames = known ? [...known] : Array.from({ length: layout.classCount }, (_, i) => String(i));

  function indexOf(className: string): number {
    const index = findClass(classNames, className);
    if (index >= 0) return index;
    if (/^\d+$/.test(className) && Number(className) < classNames.length) return Number(className);
    const listed = classNames.slice(0, LISTED_CLASSES).map(quote).join(', ');
    const classes = known
      ? `its classes are ${listed}${classNames.length > LISTED_CLASSES ? ', …' : ''}`
      : `its classes have no names, only the numbers 0 to ${classNames.length - 1}`;
    throw new InputError(`the network has no class ${quote(className)}: ${classes}`);
  }

  async function detect(image: Frame, options?: NetworkSearchOptions): Promise<NetworkBox[]> {
    const { classes = classNames, threshold } = withDefaults(NETWORK_SEARCH_DEFAULTS, options);
    const wanted = classes.map(indexOf);
    const fitted = letterbox(image, network.input, layout.style);
    const { data } = await network.run(fitted.planes);
    return decode(data, layout, wanted, Math.max(threshold, LEAST_SCORE))
      .map(({ which, score, box }) => ({ class: classes[which], score, box: toImage(box, fitted, image) }))
      .filter(({ box }) => box[2] >= 1 && box[3] >= 1);
  }

  return { classNames, indexOf, detect, close: network.close };
}
