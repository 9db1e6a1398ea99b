// A folder that runs the learnt objects and the attached model on any static host, as one ZIP file.
import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { fetchBytes } from '@viewsphere/web/internal';
import { download } from '../media/files.ts';
import { attempt } from '../shell/status.ts';
import { type Ornament, ornament, placement } from './ornament.ts';
import { pageText, type Spot } from './page-text.ts';
import { placeOn } from './placement.ts';
import { takeModelFile } from './shelf.ts';

/** The build puts these in the viewer's own site. */
const LIBRARIES = ['three.min.js', 'viewsphere.min.js', 'viewsphere-three.min.js'];

async function contentFile({ name, model, bytes }: Ornament): Promise<[name: string, bytes: Uint8Array]> {
  if (bytes) return [/\.gltf$/i.test(name) ? 'model.gltf' : 'model.glb', new Uint8Array(bytes)];
  const { GLTFExporter } = await import('three/addons/exporters/GLTFExporter.js');
  return ['model.glb', new Uint8Array((await new GLTFExporter().parseAsync(model, { binary: true })) as ArrayBuffer)];
}

async function writePage(): Promise<void> {
  const file = await takeModelFile();
  if (!file) return;
  const spots = (file.made.finder?.objects ?? []).flatMap(({ name, bounds, mesh }): Spot[] => {
    if (!bounds) return [];
    const { position, rotation, scale } = placeOn(bounds, ornament.value.model, placement.value);
    const { x, y, z } = rotation;
    return [{ name, position: position.toArray(), rotation: [x, y, z], scale: scale.x, occludes: mesh !== undefined }];
  });
  if (spots.length === 0) throw new InputError('No object gives a 3D pose yet, so the page would show nothing.');
  const content = await contentFile(ornament.value);
  const libraries = LIBRARIES.map(async (name) => [name, await naming(name, () => fetchBytes(`page/${name}`))]);
  const page = Object.fromEntries([
    ['index.html', new TextEncoder().encode(pageText(file.stem, content[0], spots))],
    ['objects.vsm', file.bytes],
    content,
    ...(await Promise.all(libraries)),
  ]);
  const { zipSync } = await import('fflate');
  download(`${file.stem}-page.zip`, zipSync({ page }, { level: 1 }) as Uint8Array<ArrayBuffer>);
}

export function exportPage(): Promise<void> {
  return attempt('Exporting', writePage);
}
