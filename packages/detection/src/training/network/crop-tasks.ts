// The passes over the photos that make the network's crops.
import type { TemplateSet } from '@viewsphere/appearance/internal';
import type { NetworkSamples, NetworkTarget } from '@viewsphere/appearance/internal/training';
import { type Box, boxOverlap, clipBox, createRandom, type Random } from '@viewsphere/core';
import { joinArrays } from '@viewsphere/core/internal';
import { meetsEdges } from '../../detector/edges.ts';
import { propose } from '../../detector/proposals.ts';
import { rolledBox } from '../../detector/roll.ts';
import { type Example, type Judgement, judgeBox } from '../examples.ts';
import { hasCutOut, type ImageLoader, type PhotoBatch, visitPhotos, visitRenders } from '../photo-batch.ts';
import { drawCount, jitterBox, randomBox } from '../random-draws.ts';
import type { RenderSubject } from '../renders.ts';
import type { LoadedPhoto, Scene } from '../scenes.ts';
import { CropAugmenter, drawSide, type Framing, type TakenCrop, UNIT_WINDOW } from './crop-augmenter.ts';
import { drawProposal } from './hard-windows.ts';
import type { ClassExample, NetworkPhoto } from './network-photos.ts';
import { drawRow } from './rows.ts';

const PROPOSALS = { leastScore: -1.3, most: 80 };
const ROLLED_SHARE = 0.2;
const MOST_ROLL_DEGREES = 27;
const USUAL_ROLL_DEGREES = 2.3;
/** Some windows miss their object, which teaches that a piece of one is not one. */
const WILD_SHARE = 0.12;
/** Some hold only the part of an object that shows, as a caller's box of a hidden or cut-off one does. */
const PART_SHARE = 0.2;
const SHOWN_RANGE = [0.4, 0.85] as const;
/** Of the other crops of a whole object. */
const ROW_SHARE = 0.2;
/** From these overlaps on, a window teaches its object's box, and its viewpoint. */
const NEAR_OVERLAP = 0.35;
const VIEWING_OVERLAP = 0.45;
const FIRST_BACKGROUNDS = 4;
/**
 * A photo that is boxed only for other classes is nearly all background to this one, and there are many more of those.
 * This share of its proposals are such a class's, and they count for this much.
 */
const UNBOXED = { share: 0.5, trust: 0.5 };

export async function listProposals(
  { batch, templates }: { batch: PhotoBatch<NetworkPhoto>; templates: readonly TemplateSet[] },
  loadImage: ImageLoader,
): Promise<Float32Array[][]> {
  const lists: Float32Array[][] = [];
  await visitPhotos(batch, loadImage, ({ photo }) => {
    const found = propose(photo.image, templates, PROPOSALS);
    lists.push(found.map((proposals) => Float32Array.from(proposals.flatMap(({ box }) => box))));
  });
  return lists;
}

interface Subject extends Scene, Pick<NetworkPhoto, 'isCrop' | 'isLabelled'> {
  readonly examples: readonly ClassExample[];
}

type Treatment = Pick<Framing, 'hasObject' | 'isSpared' | 'cutOut'>;

function viewpointOf({ azimuthDegrees, azimuthSpreadDegrees, elevationDegrees }: Example) {
  return { azimuthDegrees, azimuthSpreadDegrees, elevationDegrees };
}

class CropCollector {
  readonly #augmenter: CropAugmenter;
  readonly #random: Random;
  readonly #planes: Uint8Array[] = [];
  readonly #labels: NetworkSamples['labels'][number][] = [];

  constructor(size: number, { seed, photos }: PhotoBatch) {
    this.#random = createRandom(...seed, photos[0].index, 1);
    this.#augmenter = new CropAugmenter(size, this.#random);
  }

  keepBackgrounds(photo: LoadedPhoto, count: number): void {
    for (let kept = 0, tries = 0; kept < count; tries++) {
      const box = clipBox(randomBox(photo, this.#random.between(0.7, 2), this.#random), photo);
      if (judgeBox(box, photo.examples, photo).overlap > 0.1 && tries < 8 * count) continue;
      this.#augmenter.keepBackground(photo.image, box);
      kept++;
    }
  }

  addObject(subject: Subject, example: ClassExample): void {
    const random = this.#random;
    const { box, cutOut } = example;
    const isMoved = cutOut && random.next() < cutOut.share;
    const scene = isMoved ? { ...subject, isCrop: true, examples: [example] } : subject;
    const treatment = {
      hasObject: true,
      isSpared: example.kind !== 'whole',
      cutOut: isMoved ? { box, mask: cutOut.mask } : undefined,
    };
    if (example.kind === 'whole' && random.next() < PART_SHARE) {
      this.#addPart(scene, example, treatment);
      return;
    }
    if (example.kind === 'whole' && random.next() < ROW_SHARE) {
      const row = drawRow(box, random);
      this.#add(scene, { ...treatment, window: row.window, turnDegrees: 0, isSpared: true, row });
      return;
    }
    const spread = random.next() < WILD_SHARE ? 0.4 : random.between(0.02, 0.17);
    const turnDegrees = this.#drawTurn();
    const window = jitterBox(rolledBox(box, turnDegrees * random.below(2)), spread, random);
    this.#add(scene, { ...treatment, window, turnDegrees });
  }

  addProposal(photo: NetworkPhoto & Scene): void {
    const random = this.#random;
    const isOwn = random.next() > UNBOXED.share;
    const heads = [...photo.isLabelled.keys()].filter((head) => !isOwn || photo.isLabelled[head]);
    this.addWindow(photo, drawProposal(photo, heads[random.below(heads.length)], random));
  }

  addWindow(subject: Subject, window: Box): void {
    this.#add(subject, { window, turnDegrees: this.#drawTurn() });
  }

  finish(): NetworkSamples {
    return { planes: joinArrays(Uint8Array, this.#planes, true), labels: this.#labels };
  }

  #keep({ planes, known }: TakenCrop, window: Box, target: NetworkTarget): void {
    this.#planes.push(...planes.planes);
    this.#labels.push({ ...target, known, aspect: window[2] / window[3] });
  }

  #drawTurn(): number {
    const random = this.#random;
    return random.next() < ROLLED_SHARE
      ? random.between(-MOST_ROLL_DEGREES, MOST_ROLL_DEGREES)
      : USUAL_ROLL_DEGREES * random.normal();
  }

  #addPart({ image, isCrop, isLabelled }: Subject, example: ClassExample, treatment: Treatment): void {
    const random = this.#random;
    const loss = { side: drawSide(random), isHidden: random.below(2) === 1 };
    const [x, y, width, height] = example.box;
    const shown = random.between(...SHOWN_RANGE);
    const part: Box =
      loss.side === 'bottom'
        ? [x, y, width, shown * height]
        : [loss.side === 'left' ? x + (1 - shown) * width : x, y, shown * width, height];
    const window = jitterBox(part, 0.04, random);
    const crop = this.#augmenter.take(image, { ...treatment, window, turnDegrees: 0, loss, isCrop });
    const { head } = example;
    this.#keep(crop, window, {
      overlaps: isLabelled.map((_, own) => (own === head ? boxOverlap(window, part) : 0)),
      // Data sets differ on whether a hidden object's box includes what is hidden, so it teaches only the viewpoint.
      trust: isLabelled.map(() => Number(!loss.isHidden)),
      object: {
        head,
        window: UNIT_WINDOW,
        box: loss.isHidden ? undefined : crop.place(example.box),
        rollDegrees: 0,
        ...viewpointOf(example),
      },
    });
  }

  #add({ image, examples, isCrop, isLabelled }: Subject, framing: Omit<Framing, 'isCrop'>): void {
    const { window, turnDegrees } = framing;
    const crop = this.#augmenter.take(image, { ...framing, isCrop });
    // What lies round a crop is made up, so there the whole window counts.
    const judge = (some: readonly ClassExample[]) =>
      isCrop ? judgeInOpen(window, some) : judgeBox(window, some, image);
    const { example, overlap } = judge(examples);
    const judged = isLabelled.map((_, head) => judge(examples.filter((other) => other.head === head)));
    this.#keep(crop, window, {
      overlaps: judged.map((own) => own.overlap),
      // A window on one class's object holds none of another's, even where the others are not boxed.
      trust: judged.map((own, head) => {
        if (!own.isBackground && own.overlap <= NEAR_OVERLAP) return 0;
        return isLabelled[head] || isCrop || overlap > VIEWING_OVERLAP ? 1 : UNBOXED.trust;
      }),
      object:
        example && overlap > NEAR_OVERLAP
          ? {
              head: example.head,
              window: UNIT_WINDOW,
              box: crop.place(example.box),
              isOpen: example.fullExtent ? undefined : meetsEdges(example.box, image),
              rollDegrees: -turnDegrees,
              ...(overlap > VIEWING_OVERLAP && viewpointOf(example)),
            }
          : undefined,
    });
  }
}

function judgeInOpen(window: Box, [example]: readonly ClassExample[]): Judgement<ClassExample> {
  return { example, overlap: example ? boxOverlap(window, example.box) : 0, isBackground: true };
}

/** `proposals` is the number of them to take from each whole photo, on average. */
export async function sampleCrops(
  { batch, size, proposals }: { batch: PhotoBatch<NetworkPhoto>; size: number; proposals: number },
  loadImage: ImageLoader,
): Promise<NetworkSamples> {
  const collector = new CropCollector(size, batch);
  await visitPhotos(batch, loadImage, ({ photo, backdrops, random }) => {
    if (photo.index === batch.photos[0].index)
      for (const backdrop of backdrops) collector.keepBackgrounds(backdrop, FIRST_BACKGROUNDS);
    if (!photo.isCrop && !hasCutOut(photo)) collector.keepBackgrounds(photo, 3);
    for (const example of photo.examples) {
      for (let left = drawCount(example.crops, random); left > 0; left--) collector.addObject(photo, example);
    }
    for (const { box, crops } of photo.hardWindows) {
      for (let left = drawCount(crops, random); left > 0; left--)
        collector.addWindow(photo, jitterBox(box, 0.04, random));
    }
    for (let left = photo.isCrop ? 0 : drawCount(proposals, random); left > 0; left--) collector.addProposal(photo);
  });
  return collector.finish();
}

export interface ClassMesh {
  readonly head: number;
  readonly subject: RenderSubject;
}

const CROPS_PER_RENDER = 8;

/** A mesh over the batch's photos. */
export async function sampleRenderCrops(
  {
    batch,
    size,
    crops,
    head,
    classCount,
    subject,
  }: { batch: PhotoBatch; size: number; crops: number; classCount: number } & ClassMesh,
  loadImage: ImageLoader,
): Promise<NetworkSamples> {
  const collector = new CropCollector(size, batch);
  const isLabelled = Array.from({ length: classCount }, () => true);
  const count = crops / CROPS_PER_RENDER / batch.photos.length;
  await visitRenders({ batch, subject, count, rough: false }, loadImage, ({ image, examples }, { photo }) => {
    collector.keepBackgrounds(photo, 1);
    const example = { ...examples[0], head, crops: CROPS_PER_RENDER };
    for (let i = 0; i < CROPS_PER_RENDER; i++)
      collector.addObject({ image, examples: [example], isCrop: false, isLabelled }, example);
  });
  return collector.finish();
}
