import { join, parse } from 'node:path';

/** A file name for each path, the same as its own unless that is taken, also where case does not count. */
export function uniqueNames(paths: readonly string[], extensionFor: (path: string) => string): string[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  return paths.map((path) => {
    const [stem, extension] = [path === '-' ? 'stream' : parse(path).name, extensionFor(path)];
    const key = keyOf(stem + extension);
    let name = stem + extension;
    while (taken.has(keyOf(name))) {
      copies.set(key, (copies.get(key) ?? 1) + 1);
      name = `${stem}-${copies.get(key)}${extension}`;
    }
    taken.add(keyOf(name));
    return name;
  });
}

/** Where a video's frame goes, without an extension. Among several inputs, each video has a folder of its own. */
export function frameName(videoName: string, frame: number, inputCount: number): string {
  return join(inputCount > 1 ? `${videoName}-frames` : '', String(frame).padStart(6, '0'));
}
