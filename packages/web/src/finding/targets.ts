import { decodeModelFile, InputError } from '@viewsphere/core';
import { checkImageSize, naming } from '@viewsphere/core/internal';

/** A file by its address or its bytes, or a picture that the page already holds. */
export type TargetSource =
  string | URL | Blob | Uint8Array | ImageBitmap | ImageData | HTMLImageElement | HTMLCanvasElement;

export interface NamedTarget {
  readonly source: TargetSource;
  /** For a picture or a mesh. By default its file's name without the extension, or else "object". */
  readonly name?: string;
  /** A picture's real width, which becomes the unit of its poses. By default 1. */
  readonly size?: number;
}

/** A picture or a mesh to learn, or a `.vsm` model of objects or of a class. */
export type Target = TargetSource | NamedTarget;

export interface MeshFile {
  readonly name: string;
  /** Its extension says what format the bytes have. */
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** Where its textures and buffers are sought. */
  readonly url?: string;
}

export type LoadedTarget = { readonly label: string } & (
  | { readonly kind: 'instance' | 'class'; readonly bytes: Uint8Array }
  | ({ readonly kind: 'mesh' } & MeshFile)
  | { readonly kind: 'picture'; readonly bitmap: ImageBitmap; readonly name: string; readonly size?: number }
);

const MESH_NAME = /\.(glb|gltf|obj|stl|ply|off)$/i;

const isAddress = (source: TargetSource): source is string | URL => typeof source === 'string' || source instanceof URL;

/** The last part of an address, as its owner would have typed it. Empty for one that holds no name. */
export function fileNameIn(address: string): string {
  if (/^(data|blob):/i.test(address)) return '';
  const name = address.replace(/[?#].*/s, '').replace(/.*\//s, '');
  // A lone % is not an escape.
  return name.replace(/(%[\da-f]{2})+/gi, (escapes) => new URLSearchParams(`v=${escapes}`).get('v') as string);
}

function fileNameOf(source: TargetSource): string {
  if (isAddress(source)) return fileNameIn(String(source));
  if ('src' in source) return fileNameIn(source.src);
  return 'name' in source ? String(source.name) : '';
}

/** A model's header is JSON after an 8-byte length, and a binary glTF says what it is. Other meshes go by name. */
export function kindOfFile(fileName: string, bytes: Uint8Array): 'model' | 'mesh' | 'picture' {
  const start = String.fromCharCode(...bytes.subarray(0, 9));
  if (MESH_NAME.test(fileName) || start.startsWith('glTF')) return 'mesh';
  return /\.vsm$/i.test(fileName) || start[8] === '{' ? 'model' : 'picture';
}

/** Fetches a file, with an error that says what went wrong. */
export async function fetchBytes(address: string | URL, signal?: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => {
    throw new InputError('it could not be fetched. A file from another origin needs CORS headers.');
  });
  if (!response.ok) throw new InputError(`it could not be fetched: the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function decodePicture(source: ImageBitmapSource): Promise<ImageBitmap> {
  try {
    if ('decode' in source) await source.decode();
    const bitmap = await createImageBitmap(source, { imageOrientation: 'from-image', colorSpaceConversion: 'none' });
    checkImageSize(bitmap);
    return bitmap;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new InputError('this is not a picture that the browser reads, a mesh or a .vsm model');
  }
}

/** Fetches a target, and works out what it is. */
export function loadTarget(target: Target, signal: AbortSignal): Promise<LoadedTarget> {
  const named = typeof target === 'object' && target && 'source' in target ? target : { source: target };
  const { source, name: given, size }: NamedTarget = named;
  if (!source) throw new InputError('a target is the address of a picture, a mesh or a model, or { name, source }');
  const fileName = fileNameOf(source);
  const name = given ?? (fileName.replace(/\.[^.]*$/, '') || 'object');
  const label = fileName || name;
  const asPicture = async (picture: ImageBitmapSource) =>
    ({ kind: 'picture', label, name, size, bitmap: await decodePicture(picture) }) as const;
  return naming(label, async () => {
    let bytes: Uint8Array;
    if (isAddress(source)) bytes = await fetchBytes(source, signal);
    else if (source instanceof Blob) bytes = new Uint8Array(await source.arrayBuffer());
    else if (source instanceof Uint8Array) bytes = source;
    else return asPicture(source);
    const kind = kindOfFile(fileName, bytes);
    if (kind === 'picture') return asPicture(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    if (size !== undefined) throw new InputError(`size is only for a picture: a ${kind} keeps its own unit`);
    if (kind === 'mesh') {
      const url = isAddress(source) ? new URL(source, document.baseURI).href : undefined;
      return { kind, label, name, bytes, url, fileName: MESH_NAME.test(fileName) ? fileName : `${label}.glb` };
    }
    if (given !== undefined) throw new InputError('name is only for a picture or a mesh: a model holds its own names');
    return { kind: decodeModelFile(bytes).kind, label, bytes };
  });
}
