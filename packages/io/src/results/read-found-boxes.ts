import { dirname, join, parse } from 'node:path';
import { naming } from '@viewsphere/core/internal';
import { isEmptyBox } from '../annotations/coco.ts';
import { parseFile } from '../annotations/data-set.ts';
import { isYoloClassList } from '../annotations/read-yolo.ts';
import {
  certainLayouts,
  looksLikeYolo,
  parseClassList,
  parseDataYaml,
  parseYolo,
  type YoloClasses,
} from '../annotations/yolo.ts';
import { COCO_CLASSES } from '../class-names.ts';
import { extensionOf } from '../file-kind.ts';
import { listFolder } from '../files/list-files.ts';
import { isFile, isFolder, readStart } from '../files/read-file.ts';
import { looksLikeResultsList, parseResultsList } from './coco-results.ts';
import type { FoundBox, FoundBoxes } from './found-box.ts';
import { looksLikeMot, parseMot } from './mot.ts';

const SAMPLE_BYTES = 4096;
/** More than any network has. */
const UNNAMED_CLASSES = 10_000;

const startOf = (path: string): string => new TextDecoder().decode(readStart(path, SAMPLE_BYTES)).trim();
const firstLineOf = (path: string): string =>
  startOf(path)
    .split(/[\r\n]/)[0]
    .trim();
const isDataYaml = (path: string): boolean => /^data(set)?\.ya?ml$/i.test(parse(path).base);

/** Ultralytics saves no names with its rows. Those beside them count, and otherwise COCO's. */
async function readClasses(classFile?: string): Promise<YoloClasses> {
  if (classFile === undefined) {
    return { names: new Map(Array.from({ length: UNNAMED_CLASSES }, (_, i) => [i, COCO_CLASSES[i] ?? String(i)])) };
  }
  return isDataYaml(classFile)
    ? naming(classFile, () => parseFile(classFile, parseDataYaml))
    : parseFile(classFile, parseClassList);
}

async function readUltralytics(labelFiles: readonly string[], classFile?: string): Promise<FoundBoxes> {
  const classes = await readClasses(classFile);
  const numbers = new Map([...classes.names].map(([number, name]) => [name, number]));
  let layouts: ReadonlySet<string> | undefined;
  const findLayouts = (): ReadonlySet<string> =>
    (layouts ??= certainLayouts(
      labelFiles.map((file) => parseFile(file, String)),
      classes,
    ));
  const read = (text: string): FoundBox[] =>
    parseYolo(text, classes, { width: 1, height: 1 }, findLayouts)
      .filter(({ box }) => !isEmptyBox(box))
      .map(({ box, className, score, attributes }) => ({
        box,
        isNormalised: true,
        className,
        classNumber: numbers.get(className),
        id: attributes?.track_id as number | undefined,
        score,
      }));
  const byStem = new Map(labelFiles.map((file) => [parse(file).name, parseFile(file, read)]));
  return { format: 'ultralytics', byStem, files: classFile === undefined ? labelFiles : [...labelFiles, classFile] };
}

/**
 * Reads a MOT file, a list of COCO results, or the rows that Ultralytics saves with `save_txt`. Gives undefined for
 * anything else, and for rows whose classes are named if they are `ofPhotos`, since those are a YOLO data set.
 */
export async function readFoundBoxes(
  path: string,
  { ofPhotos }: { readonly ofPhotos: boolean },
): Promise<FoundBoxes | undefined> {
  if (isFile(path)) {
    if (looksLikeResultsList(startOf(path))) {
      return { format: 'coco-results', byImageId: parseFile(path, parseResultsList), files: [path] };
    }
    // A tracker that finds nothing writes an empty file.
    if (startOf(path) === '' ? extensionOf(path) === 'txt' : looksLikeMot(startOf(path)))
      return { format: 'mot', byFrame: parseFile(path, parseMot), files: [path] };
  } else if (!isFolder(path)) return undefined;
  const folder = isFile(path) ? dirname(path) : isFolder(join(path, 'labels')) ? join(path, 'labels') : path;
  const rowFiles = (isFile(path) ? [path] : listFolder(folder).files).filter(
    (file) => extensionOf(file) === 'txt' && !isYoloClassList(file),
  );
  const firstRows = rowFiles.find(firstLineOf);
  if (firstRows === undefined || !looksLikeYolo(firstLineOf(firstRows))) return undefined;
  const nearby = [folder, join(folder, '..')].flatMap((each) => listFolder(each).files);
  const classFile = nearby.find((file) => isDataYaml(file) || isYoloClassList(file));
  const isWholeDataSet = classFile !== undefined && isFolder(path) && isFolder(join(path, 'images'));
  return ofPhotos && isWholeDataSet ? undefined : readUltralytics(rowFiles, classFile);
}
