import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeModelFile } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { isFile } from '@viewsphere/io/internal/node';
import { readModelBytes } from '../shell/model-source.ts';

/** Every file of the viewer, by its path in the site. */
export type Site = ReadonlyMap<string, Uint8Array>;

/** The build copies the viewer beside the bundle. */
const FOLDER = fileURLToPath(new URL('viewer/', import.meta.url));
export const MODEL_LIST = 'models.json';

/** The built viewer, with the given models listed before the shipped ones. */
export function gatherSite(models: readonly string[]): Site {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) => isFile(join(FOLDER, path)));
  const site = new Map<string, Uint8Array>(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(FOLDER, path))]),
  );
  const given = [...new Set(models)].map((argument, index) => {
    const bytes = readModelBytes(argument);
    const { kind } = naming(argument, () => decodeModelFile(bytes));
    const path = `models/${index + 1}.vsm`;
    site.set(path, bytes);
    return { name: basename(argument), kind, path };
  });
  const shipped: { name: string }[] = JSON.parse(readFileSync(join(FOLDER, MODEL_LIST), 'utf8'));
  const others = shipped.filter(({ name }) => !models.includes(name));
  return site.set(MODEL_LIST, Buffer.from(JSON.stringify([...given, ...others])));
}
