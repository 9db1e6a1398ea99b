import { type Image, InputError, LimitError } from '@viewsphere/core';
import { quote } from '@viewsphere/core/internal';
import type { ParseMeshOptions } from './options.ts';

/** No camera sees more of one texture at once, and a car has dozens of them. */
const MAX_TEXTURE_SIDE = 2048;
const MAX_TEXTURE_PIXELS = 400_000_000;

export const isAbsolute = (path: string): boolean => /^([a-z][a-z\d+.-]*:|[/\\])/i.test(path);

/** The little of a browser that decoding needs, as this package is compiled without the DOM's types. */
interface Browser {
  createImageBitmap(blob: Blob, options: object): Promise<{ width: number; height: number; close(): void }>;
  OffscreenCanvas: new (
    width: number,
    height: number,
  ) => {
    getContext(kind: '2d'): {
      imageSmoothingQuality: string;
      drawImage(bitmap: unknown, ...box: number[]): void;
      getImageData(...box: number[]): Image;
    };
  };
}

async function decodeInBrowser(bytes: Uint8Array, maxSide: number): Promise<Image> {
  const browser = globalThis as unknown as Browser;
  if (!browser.OffscreenCanvas) throw new InputError('outside a browser, use readMesh or pass decodeImage');
  const bitmap = await browser.createImageBitmap(new Blob([new Uint8Array(bytes)]), { colorSpaceConversion: 'none' });
  const zoom = Math.min(1, maxSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const context = new browser.OffscreenCanvas(width, height).getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { data: context.getImageData(0, 0, width, height).data, width, height };
}

/** Opens the files that give one mesh its appearance. What cannot be opened is reported and left out. */
export class AppearanceFiles {
  readonly #options: ParseMeshOptions;
  readonly #textures = new Map<string | Uint8Array, Image | undefined>();
  #pixels = 0;

  constructor(options: ParseMeshOptions) {
    this.#options = options;
  }

  async readText(path: string): Promise<string | undefined> {
    return this.#orWarn(`the material file ${quote(path)}`, async () =>
      new TextDecoder().decode(await this.#read(path)),
    );
  }

  /** `source` is a path, or the bytes of an embedded image. Each is decoded once. */
  async readTexture(source: string | Uint8Array): Promise<Image | undefined> {
    if (this.#textures.has(source)) return this.#textures.get(source);
    const isPath = typeof source === 'string';
    const { decodeImage = decodeInBrowser } = this.#options;
    const texture = await this.#orWarn(isPath ? `the texture ${quote(source)}` : 'an embedded texture', async () =>
      decodeImage(isPath ? await this.#read(source) : source, MAX_TEXTURE_SIDE),
    );
    this.#pixels += texture ? texture.width * texture.height : 0;
    if (this.#pixels > MAX_TEXTURE_PIXELS) {
      throw new LimitError(`its textures are over the limit of ${MAX_TEXTURE_PIXELS / 1e6} megapixels in all`);
    }
    this.#textures.set(source, texture);
    return texture;
  }

  /** Exporters write the paths of their own machine, so a file is also sought by its name alone. */
  async #read(written: string): Promise<Uint8Array> {
    const { readSibling } = this.#options;
    if (!readSibling) throw new InputError('it is in another file');
    const path = written.replace(/^"(.*)"$/, '$1').replaceAll('\\', '/');
    const name = path.slice(path.lastIndexOf('/') + 1);
    if (name === path || isAbsolute(path)) return readSibling(name);
    try {
      return await readSibling(path);
    } catch {
      return readSibling(name);
    }
  }

  async #orWarn<Result>(what: string, open: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await open();
    } catch (error) {
      this.#options.onWarning?.(`${what} is left out: ${String((error as Error).message).split('\n')[0]}`);
      return undefined;
    }
  }
}

/** glTF and three.js hold colours as linear light from 0 to 1. */
export function linearToByte(light: number): number {
  return Math.round(
    255 * (light <= 0.0031308 ? 12.92 * Math.max(0, light) : 1.055 * Math.min(1, light) ** (1 / 2.4) - 0.055),
  );
}
