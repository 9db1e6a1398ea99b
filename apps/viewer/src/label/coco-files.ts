// Finds the COCO files among the other files of a folder.

import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { decodeText } from '@viewsphere/io/internal';
import { type OpenedFile, ofKind } from '../media/files.ts';
import { messageOf } from '../shell/status.ts';
import { type CocoFile, readCocoFile } from './project.ts';

const HEAD_BYTES = 65_536;
const OTHER_FORMAT = 'only COCO is read here. Convert other labels with: viewsphere inspect FOLDER --json';

const stemOf = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, '');

/** Notes and settings lie among photos too. Labels are named after a photo, or have rows with a photo and numbers. */
async function mayBeLabels({ path, file }: OpenedFile, photoStems: ReadonlySet<string>): Promise<boolean> {
  const head = await file.slice(0, HEAD_BYTES).text();
  if (/\.json$/i.test(path) && /"(images|annotations|categories|licenses)"/.test(head)) return true;
  return photoStems.has(stemOf(path)) || /\.(jpe?g|png|webp)"?([,;\t][^,;\t\n]*)?([,;\t] ?[\d.]+){4}/i.test(head);
}

/** The COCO files, and what is wrong with each file of labels that could not be read. */
export async function readCocoFiles(files: readonly OpenedFile[]): Promise<{ found: CocoFile[]; problems: string[] }> {
  const photoStems = new Set(ofKind(files, 'image').map(({ path }) => stemOf(path)));
  const found: CocoFile[] = [];
  const [damaged, foreign]: string[][] = [[], []];
  for (const opened of ofKind(files, 'annotations')) {
    const { path, file } = opened;
    const isJson = /\.json$/i.test(path);
    if (!isJson && foreign.length > 0) continue;
    try {
      await naming(path, async () => {
        if (!isJson) throw new InputError(OTHER_FORMAT);
        found.push(readCocoFile(path, decodeText(new Uint8Array(await file.arrayBuffer()))));
      });
    } catch (error) {
      // A file that is opened by itself is meant as labels, whatever it holds.
      if (photoStems.size === 0 || (await mayBeLabels(opened, photoStems))) {
        (isJson && !photoStems.has(stemOf(path)) ? damaged : foreign).push(messageOf(error));
      }
    }
  }
  // Labels in another format have most likely been converted, if there is a COCO file beside them.
  return { found, problems: found.length > 0 ? damaged : [...damaged, ...foreign] };
}
