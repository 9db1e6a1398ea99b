// Works out which format a file or a folder is in, and which files hold it.
import { basename, dirname, join, relative } from 'node:path';
import { InputError } from '@viewsphere/core';
import { extensionOf, fileKindOf } from '../file-kind.ts';
import { listFiles, listFolder } from '../files/list-files.ts';
import { readStart } from '../files/read-file.ts';
import { splitNamedBy } from './data-set.ts';
import type { AnnotationFormat } from './format.ts';
import { looksLikeKitti, looksLikeKittiTracking } from './kitti.ts';
import { isYoloClassList } from './read-yolo.ts';
import { looksLikeYolo } from './yolo.ts';

export interface Recognised {
  readonly format: AnnotationFormat | 'kitti-tracking';
  /** For YOLO, only the data.yaml, or the lists of classes. */
  readonly files: readonly string[];
}

const SAMPLE_BYTES = 4096;
const startOf = (path: string): string => new TextDecoder().decode(readStart(path, SAMPLE_BYTES)).trim();
const firstLineOf = (path: string): string =>
  startOf(path)
    .split(/[\r\n]/)[0]
    .trim();

const isCoco = (path: string): boolean =>
  /^\{/.test(startOf(path)) &&
  /"(images|annotations|licenses)"\s*:|"supercategory"|"categories"\s*:/.test(startOf(path)) &&
  // Label Studio's notes on a YOLO export, and COCO's own files for other tasks.
  !/^(notes\.json|captions_|person_keypoints_|panoptic_|stuff_|image_info_|labels_)/.test(basename(path));

/** A data.yaml describes the whole data set. A list of classes may be repeated in the folder of each split. */
function findYoloClasses(files: readonly string[]): string[] {
  const isDataFile = (path: string): boolean =>
    /^ya?ml$/.test(extensionOf(path)) &&
    (/^data(set)?\./i.test(basename(path)) ||
      /^names\s*:/m.test(startOf(path)) ||
      [/^nc\s*:/m, /^train\s*:/m].every((key) => key.test(startOf(path))));
  const [dataFile, ...others] = files.filter(isDataFile);
  if (!dataFile) return files.filter(isYoloClassList);
  const apart = others.find((other) => relative(dirname(dataFile), other).startsWith('..'));
  if (apart) throw new InputError(`it holds several data sets: name the ones to read (${dataFile}, ${apart})`);
  return [dataFile];
}

function yoloAbove(folder: string): Recognised {
  for (const up of ['.', '..', '../..']) {
    const [classFile] = findYoloClasses(listFolder(join(folder, up)).files);
    if (classFile) throw new InputError(`these are YOLO labels: give the whole data set, as ${classFile}`);
  }
  throw new InputError('these are YOLO labels, but no data.yaml or classes.txt names their classes');
}

/** Several documents are one data set only if they are its splits; otherwise they may be copies or versions. */
function oneDataSet(format: 'coco' | 'csv', files: readonly string[], folder: string): Recognised {
  const names = files.map((file) => relative(folder, file));
  if (files.length > 1 && new Set(names.map(splitNamedBy).filter(Boolean)).size < files.length) {
    throw new InputError(`it holds several annotation files: name the ones to read (${names.slice(0, 6).join(', ')})`);
  }
  return { format, files };
}

export function recogniseAnnotationFolder(folder: string): Recognised | undefined {
  const files = listFiles(folder);
  const ending = (pattern: RegExp): string[] => files.filter((file) => pattern.test(extensionOf(file)));
  const documents = ending(/^json$/).filter(isCoco);
  if (documents.length > 0) return oneDataSet('coco', documents, folder);
  const xml = ending(/^xml$/);
  if (xml.length > 0) return { format: 'voc', files: xml };

  const texts = ending(/^txt$/).filter((file) => !/^readme/i.test(basename(file)));
  const labelFolders = new Map<string, string>();
  for (const file of texts) {
    if (!labelFolders.get(dirname(file)) && !isYoloClassList(file)) labelFolders.set(dirname(file), firstLineOf(file));
  }
  const kitti = texts.filter((file) => looksLikeKitti(labelFolders.get(dirname(file)) ?? ''));
  if (kitti.length > 0) return { format: 'kitti', files: kitti.filter((file) => !isYoloClassList(file)) };
  const sequences = texts.filter((file) => looksLikeKittiTracking(labelFolders.get(dirname(file)) ?? ''));
  if (sequences.length > 0) return { format: 'kitti-tracking', files: sequences };
  const tables = ending(/^[ct]sv$/);
  const hasYoloRows = [...labelFolders.values()].some(looksLikeYolo);
  const classFiles = findYoloClasses(files);
  if (classFiles.length > 0 && (hasYoloRows || tables.length === 0)) return { format: 'yolo', files: classFiles };
  if (tables.length > 0) return oneDataSet('csv', tables, folder);
  return hasYoloRows ? yoloAbove(folder) : undefined;
}

export function recogniseAnnotationFile(path: string): Recognised {
  const files = [path];
  const extension = extensionOf(path);
  if (isYoloClassList(path) || /^ya?ml$/.test(extension)) return { format: 'yolo', files };
  if (/^[ct]sv$/.test(extension)) return { format: 'csv', files };
  if (/^xlsx?$|^ods$|^numbers$/.test(extension)) throw new InputError('save the spreadsheet as CSV first');
  if (extension === 'zip') throw new InputError('unpack the archive first, and give its folder');
  const kind = fileKindOf(path);
  if (kind && kind !== 'annotations')
    throw new InputError(`this is ${kind === 'image' ? 'an' : 'a'} ${kind}, and not annotations`);
  const darknetNames = extension === 'data' ? listFolder(dirname(path)).files.filter(isYoloClassList) : [];
  if (darknetNames.length > 0) return { format: 'yolo', files: darknetNames };
  const line = firstLineOf(path);
  if (!line) throw new InputError('the file is empty');
  if (extension === 'json' || /^[{[]/.test(line)) return { format: 'coco', files };
  if (extension === 'xml' || line.startsWith('<')) return { format: 'voc', files };
  if (looksLikeYolo(line)) return yoloAbove(dirname(path));
  // A KITTI row with a fault should get KITTI's message.
  if (/^\d+\s+-?\d+\s+\p{L}\S*\s+-?\d/u.test(line)) return { format: 'kitti-tracking', files };
  return { format: looksLikeKitti(line) || /^\p{L}\S*\s+-?\d/u.test(line) ? 'kitti' : 'csv', files };
}
