export type FileKind = 'image' | 'video' | 'mesh' | 'annotations' | 'model';

// Formats that cannot be read are listed too, so that they get a message instead of being passed over.
const EXTENSIONS: Readonly<Record<FileKind, string>> = {
  image: 'jpg jpeg jpe jfif png webp avif tif tiff gif bmp heic heif jxl dng cr2 cr3 nef arw',
  video:
    'mp4 m4v mov mkv webm avi mpg mpeg mts m2ts ts wmv flv 3gp ogv y4m mxf h264 264 h265 265 hevc m2v vob asf ivf 3g2 qt',
  mesh: 'glb gltf obj stl ply off fbx dae 3ds blend usdz usd skp step stp iges igs 3mf max',
  annotations: 'json xml yaml yml csv tsv txt names',
  model: 'vsm safetensors',
};

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, list]) => list.split(' ').map((end) => [end, kind as FileKind])),
);

/** In lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? '';
}

/** What a file holds, by its extension. */
export function fileKindOf(name: string): FileKind | undefined {
  return KINDS.get(extensionOf(name));
}

/** Phones keep a short video beside each photo, so videos count only where there are no photos. */
export function picturesAmong(files: readonly string[]): string[] {
  const [photos, videos] = ['image', 'video'].map((kind) => files.filter((file) => fileKindOf(file) === kind));
  return photos.length > 0 ? photos : videos;
}

/** Files and folders that operating systems leave among a user's own. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || ['__MACOSX', '@eaDir', 'Thumbs.db', 'desktop.ini'].includes(name);
}

/** Sorts names as people count, `frame2` before `frame10`, and alike in every locale. */
export function sortNaturally(names: readonly string[]): string[] {
  const keyOf = (name: string): string =>
    name.toLowerCase().replace(/0*(\d+)/g, (_, digits) => `0${String.fromCharCode(digits.length)}${digits}`);
  return names
    .map((name) => [`${keyOf(name)}\0${name}`, name])
    .sort(([a], [b]) => (a < b ? -1 : Number(a > b)))
    .map(([, name]) => name);
}
