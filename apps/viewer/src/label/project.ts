// A folder of photos with its COCO file, and how edits are merged back into that file.
import { type Box, boxArea, InputError, type Size } from '@viewsphere/core';
import { type CocoAnnotation, type CocoDocument, type CocoImage, classKey } from '@viewsphere/io/portable';

export interface LabelBox {
  readonly className: string;
  readonly box: Box;
  readonly azimuth?: number;
  readonly elevation?: number;
  readonly clear?: boolean;
  readonly ignored?: boolean;
  /** The annotation that it came from, whose other fields are kept. */
  readonly original?: CocoAnnotation;
}

/** All the work on one photo. */
export interface Sheet extends Size {
  readonly boxes: readonly LabelBox[];
  /** Every object in the photo has a box, so the rest of it is background. */
  readonly done: boolean;
  /** Every box that the photo has had, so that one that was moved or removed is not taken for news. */
  readonly seen: readonly string[];
}

export interface ProjectPhoto {
  readonly path: string;
  /** Its entry in the COCO file, if it has one. */
  readonly image?: CocoImage;
  readonly boxes: readonly LabelBox[];
}

export interface Project {
  readonly coco: CocoDocument;
  /** The COCO file's path. Exported file names start from its folder. */
  readonly cocoPath: string;
  readonly photos: readonly ProjectPhoto[];
}

const segmentsOf = (path: string): string[] =>
  path
    .normalize()
    .split(/[/\\]/)
    .filter((part) => part && part !== '.');
const nameOf = (path: string): string => segmentsOf(path).at(-1)?.toLowerCase() ?? '';

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** A photo's path as seen from the COCO file. */
function relativePath(path: string, cocoPath: string): string {
  const [to, from] = [path.split('/'), cocoPath.split('/').slice(0, -1)];
  const shared = [...from, undefined].findIndex((part, i) => part !== to[i]);
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** How well a path fits a `file_name`: best if it is just where that points, and else by their shared ending. */
function closeness(path: string, written: string, cocoPath: string): number {
  const [a, b] = [segmentsOf(relativePath(path, cocoPath)), segmentsOf(written)];
  if (a.join('/') === b.join('/')) return Number.MAX_SAFE_INTEGER;
  return [...a.reverse(), undefined].findIndex(
    (part, i) => !part || part.toLowerCase() !== b.at(-1 - i)?.toLowerCase(),
  );
}

function matchImages(paths: readonly string[], { images }: CocoDocument, cocoPath: string): Map<string, CocoImage> {
  const pathsByName = groupBy(paths, nameOf);
  const matches = new Map<string, { image: CocoImage; score: number }>();
  for (const image of images) {
    const [best, next] = (pathsByName.get(nameOf(image.file_name)) ?? [])
      .map((path) => ({ path, score: closeness(path, image.file_name, cocoPath) }))
      .sort((a, b) => b.score - a.score);
    if (!best) continue;
    if (next?.score === best.score)
      throw new InputError(`${cocoPath}: "${image.file_name}" could be ${best.path} or ${next.path}`);
    const rival = matches.get(best.path);
    if (rival?.score === best.score) {
      throw new InputError(`${cocoPath}: ${best.path} could be "${rival.image.file_name}" or "${image.file_name}"`);
    }
    if (!rival || rival.score < best.score) matches.set(best.path, { image, score: best.score });
  }
  return new Map([...matches].map(([path, { image }]) => [path, image]));
}

export function createProject(
  paths: readonly string[],
  coco: CocoDocument = { images: [], categories: [], annotations: [] },
  cocoPath = 'labels.json',
): Project {
  const images = matchImages(paths, coco, cocoPath);
  const annotations = groupBy(coco.annotations, ({ image_id }) => String(image_id));
  const classNames = new Map(coco.categories.map(({ id, name }) => [String(id), name]));
  const toBox = (original: CocoAnnotation): LabelBox => {
    const { azimuth, elevation, clear } = original.attributes ?? {};
    const className = classNames.get(String(original.category_id)) as string;
    return { className, box: original.bbox, azimuth, elevation, clear, ignored: !!original.iscrowd, original };
  };
  const photos = paths.map((path) => {
    const image = images.get(path);
    return { path, image, boxes: (image && annotations.get(String(image.id))?.map(toBox)) ?? [] };
  });
  return { coco, cocoPath, photos };
}

/** Lays saved work over a COCO file that may have changed since, or be another one, and loses none of its boxes. */
export function reconcile(sheet: Sheet, photo: ProjectPhoto): Sheet {
  const unmatched = new Set(photo.boxes);
  const boxes = sheet.boxes.map((label): LabelBox => {
    const places = [label.box, label.original?.bbox].map(String);
    const filed = [...unmatched].find(({ box }) => places.includes(String(box)));
    if (!filed) return label;
    unmatched.delete(filed);
    const { azimuth = filed.azimuth, elevation = filed.elevation, clear = filed.clear } = label;
    return { ...label, azimuth, elevation, clear, original: filed.original };
  });
  const news = [...unmatched].filter(({ box }) => !sheet.seen.includes(String(box)));
  return { ...sheet, boxes: [...boxes, ...news], done: sheet.done && news.length === 0 };
}

/** A photo goes into the export once it is done. One that the file had stays, unless it would turn into background. */
export function isExported({ image, boxes }: ProjectPhoto, sheet: Sheet | undefined): boolean {
  if (sheet?.done) return true;
  return image !== undefined && (!sheet || sheet.boxes.length > 0 || boxes.length === 0);
}

function idsAfter(entries: readonly { id: number | string }[]): () => number {
  let last = entries.reduce(
    (most, { id }) => (Number.isSafeInteger(Number(id)) ? Math.max(most, Number(id)) : most),
    0,
  );
  return () => ++last;
}

/** The original document, with only what was edited changed. */
export function exportCoco(
  { coco, cocoPath, photos }: Project,
  sheetOf: (path: string) => Sheet | undefined,
): CocoDocument {
  const [newImageId, newCategoryId, newBoxId] = [coco.images, coco.categories, coco.annotations].map(idsAfter);
  const categories = [...coco.categories];
  const categoryId = ({ className, original }: LabelBox): number | string => {
    const named = categories.filter(({ name }) => classKey(name) === classKey(className));
    if (named.length === 0) return categories[categories.push({ id: newCategoryId(), name: className }) - 1].id;
    return (named.find(({ id }) => String(id) === String(original?.category_id)) ?? named[0]).id;
  };
  const toAnnotation = (label: LabelBox, photo: ProjectPhoto, imageId: number | string): CocoAnnotation => {
    const { box, azimuth, elevation, clear, ignored, original } = label;
    // Saved work may come from another version of the file, whose ids mean something else in this one.
    const current = photo.boxes.find((other) => other.original === original)?.original;
    const attributes = { ...original?.attributes, azimuth, elevation, clear };
    return {
      ...original,
      id: current ? current.id : newBoxId(),
      image_id: current?.image_id ?? imageId,
      category_id: categoryId(label),
      bbox: box,
      // With a mask, COCO's area is the mask's.
      ...(String(original?.bbox) !== String(box) &&
        !Object.keys(original?.segmentation ?? {}).length && { area: boxArea(box) }),
      ...((!original || !!original.iscrowd !== !!ignored) && {
        iscrowd: Number(!!ignored),
        ...(!!original?.ignore && { ignore: 0 }),
      }),
      ...((original?.attributes || Object.values(attributes).some((value) => value !== undefined)) && { attributes }),
    };
  };

  const images = [...coco.images];
  const [dropped, rewritten] = [new Set<string>(), new Set<string>()];
  const edited: CocoAnnotation[][] = [];
  for (const photo of photos) {
    const sheet = sheetOf(photo.path);
    if (!sheet) continue;
    if (photo.image) (isExported(photo, sheet) ? rewritten : dropped).add(String(photo.image.id));
    if (!isExported(photo, sheet)) continue;
    const { width, height } = sheet;
    const image = photo.image ?? { id: newImageId(), file_name: relativePath(photo.path, cocoPath), width, height };
    if (!photo.image) images.push(image);
    edited.push(sheet.boxes.map((label) => toAnnotation(label, photo, image.id)));
  }
  const untouched = coco.annotations.filter(
    ({ image_id: id }) => !rewritten.has(String(id)) && !dropped.has(String(id)),
  );
  const order = new Map(coco.annotations.map(({ id }, index) => [id, index]));
  const placeOf = ({ id }: CocoAnnotation): number => order.get(id) ?? order.size;
  return {
    ...coco,
    images: images.filter(({ id }) => !dropped.has(String(id))),
    categories,
    annotations: [...untouched, ...edited.flat()].sort((a, b) => placeOf(a) - placeOf(b)),
  };
}
