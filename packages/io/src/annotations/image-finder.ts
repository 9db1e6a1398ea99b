import { basename, dirname, isAbsolute, join, parse, relative, resolve } from 'node:path';
import { InputError } from '@viewsphere/core';
import { groupBy, quote } from '@viewsphere/core/internal';
import { fileKindOf } from '../file-kind.ts';
import { listFiles, listFolder } from '../files/list-files.ts';
import { isFile, isFolder } from '../files/read-file.ts';
import { looseKey, possibleNames } from './other-names.ts';

const IMAGE_FOLDERS = ['images', 'Images', 'JPEGImages', 'image_2', 'img', 'imgs', 'photos', 'data'];
const LABEL_FOLDER = /^(annotations?|labels?|label_2|xmls?)$/i;

/** The folders where labelling tools put the images of an annotation file, likeliest first. */
function likelyFolders(annotationFile: string): string[] {
  const own = dirname(annotationFile);
  const parts = resolve(own).split(/[/\\]/);
  const depth = parts
    .slice(-3)
    .reverse()
    .findIndex((part) => LABEL_FOLDER.test(part));
  // labels/train/ goes with images/train/, and instances_val2017.json with val2017/.
  const below = depth > 0 ? join(...parts.slice(-depth)) : '';
  const subset = parse(annotationFile).name.replace(/^instances_/, '');
  const root = join(own, ...Array<string>(Math.max(depth, 0) + 1).fill('..'));
  const within = (folder: string, names: readonly string[]): string[] =>
    names.flatMap((name) => [join(folder, name, below), join(folder, name, subset), join(folder, name)]);
  const folders = [own, ...within(own, ['', ...IMAGE_FOLDERS]), ...within(root, [...IMAGE_FOLDERS, ''])];
  return [...new Set(folders)];
}

const stemOf = (name: string): string => (fileKindOf(name) === 'image' ? parse(name).name : basename(name));

/** Finds the images that annotations name. It remembers what it has seen of each folder. */
export class ImageFinder {
  readonly #imagesFolder?: string;
  readonly #isFolder = new Map<string, boolean>();
  readonly #listings = new Map<string, Map<string, string[]>>();
  #last?: { annotationFile: string; folders: string[] };

  /** With `imagesFolder`, images are sought there and below it, and nowhere else. */
  constructor(imagesFolder?: string) {
    if (imagesFolder !== undefined && !isFolder(imagesFolder)) throw new InputError(`${imagesFolder}: no such folder`);
    this.#imagesFolder = imagesFolder;
  }

  /** The path of the image, or undefined. `written` may have no extension. */
  find(written: string, annotationFile: string): string | undefined {
    for (const name of possibleNames(written)) {
      const path = this.#findAs(name, annotationFile);
      if (path) return path;
    }
    return undefined;
  }

  #findAs(name: string, annotationFile: string): string | undefined {
    if (!this.#imagesFolder && isAbsolute(name) && isFile(name)) return name;
    const folders = this.#foldersFor(annotationFile);
    const parts = name.split('/');
    // The name may start with folders of the machine that it was labelled on.
    for (let dropped = 0; dropped < parts.length; dropped++) {
      const tail = parts.slice(dropped).join('/');
      for (const folder of folders) {
        const path = join(folder, tail);
        // The annotation file itself is no image, though a name without an extension may lead to it.
        if (fileKindOf(path) !== 'annotations' && isFile(path)) return path;
      }
    }
    for (const folder of folders) {
      const found = this.#findLoosely(join(folder, dirname(name)), name) ?? this.#findLoosely(folder, name);
      if (found) return found;
    }
    return undefined;
  }

  /** Where the image is, or else where it was first sought, for the message that it is missing. */
  locate(written: string, annotationFile: string): string {
    const found = this.find(written, annotationFile);
    return found ?? (isAbsolute(written) ? written : join(this.#imagesFolder ?? dirname(annotationFile), written));
  }

  #foldersFor(annotationFile: string): string[] {
    if (this.#imagesFolder) return [this.#imagesFolder];
    if (this.#last?.annotationFile !== annotationFile) {
      this.#last = { annotationFile, folders: likelyFolders(annotationFile).filter((path) => this.#exists(path)) };
    }
    return this.#last.folders;
  }

  #exists(folder: string): boolean {
    if (!this.#isFolder.has(folder)) this.#isFolder.set(folder, isFolder(folder));
    return this.#isFolder.get(folder) as boolean;
  }

  #findLoosely(folder: string, name: string): string | undefined {
    if (!this.#exists(folder)) return undefined;
    const sameStem = this.#listing(folder).get(looseKey(stemOf(name))) ?? [];
    const hasExtension = fileKindOf(name) === 'image';
    const matches = sameStem.filter((path) => !hasExtension || looseKey(basename(path)) === looseKey(basename(name)));
    if (matches.length > 1) {
      const [first, second] = matches.map((path) => relative(folder, path));
      throw new InputError(`${quote(name)} could be ${first} or ${second}, both in ${folder}`);
    }
    return matches[0];
  }

  #listing(folder: string): Map<string, string[]> {
    let byStem = this.#listings.get(folder);
    if (!byStem) {
      const files = folder === this.#imagesFolder ? listFiles(folder) : listFolder(folder).files;
      const images = files.filter((file) => fileKindOf(file) === 'image');
      byStem = groupBy(images, (path) => looseKey(stemOf(path)));
      this.#listings.set(folder, byStem);
    }
    return byStem;
  }
}
