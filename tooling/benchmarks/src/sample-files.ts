// Made-up files of any size, in each format that has its own reader.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cropImage, writeImage } from '@viewsphere/io';
import { renderStreet } from '@viewsphere/scenes';

const BOXES_PER_IMAGE = 5;
const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const boxOf = (i: number): number[] => [10.5 + (i % 300), 20 + (i % 200), 100.25, 60];

function coco(boxes: number): string {
  return JSON.stringify({
    categories: [{ id: 1, name: 'car' }],
    images: range(boxes / BOXES_PER_IMAGE).map((id) => ({ id, file_name: `${id}.jpg`, width: 640, height: 480 })),
    annotations: range(boxes).map((id) => ({
      id,
      image_id: Math.floor(id / BOXES_PER_IMAGE),
      category_id: 1,
      bbox: boxOf(id),
      attributes: { azimuth: id % 360 },
    })),
  });
}

function csv(boxes: number): string {
  const rows = range(boxes).map((i) => `${Math.floor(i / BOXES_PER_IMAGE)}.jpg,car,${boxOf(i)},${i % 360}`);
  return ['image,class,x,y,width,height,azimuth', ...rows].join('\n');
}

function writeVoc(folder: string, boxes: number): void {
  const corners = '<xmin>10</xmin><ymin>20</ymin><xmax>110</xmax><ymax>80</ymax>';
  const objects = `<object><name>car</name><pose>Left</pose><bndbox>${corners}</bndbox></object>`.repeat(
    BOXES_PER_IMAGE,
  );
  mkdirSync(folder);
  for (const i of range(boxes / BOXES_PER_IMAGE)) {
    writeFileSync(join(folder, `${i}.xml`), `<annotation><filename>${i}.jpg</filename>${objects}</annotation>`);
  }
}

/** A strip of quads. */
function obj(triangles: number): string {
  const vertices = range(triangles + 2).map((i) => `v ${(i >> 1) / 8} ${i % 2} ${Math.sin(i).toFixed(6)}`);
  const faces = range(triangles / 2).map((i) => `f ${2 * i + 1} ${2 * i + 3} ${2 * i + 4} ${2 * i + 2}`);
  return vertices.concat(faces).join('\n');
}

function stl(triangles: number): Buffer {
  const bytes = Buffer.alloc(84 + 50 * triangles);
  bytes.writeUInt32LE(triangles, 80);
  for (let i = 0; i < triangles; i++) bytes.writeFloatLE(i, 96 + 50 * i);
  return bytes;
}

async function writeJpeg(path: string, megapixels: number): Promise<void> {
  const height = Math.round(Math.sqrt(0.75e6 * megapixels));
  const { image } = renderStreet(1, { width: 640, height: 480 });
  await writeImage(path, await cropImage(image, [0, 0, 640, 480], { width: Math.round(height / 0.75), height }));
}

const fromContent = (make: (size: number) => string | Buffer) => (path: string, size: number) =>
  writeFileSync(path, make(size));

/** `usual` is the size that a user with a large job brings, in `unit`s. */
export const SAMPLE_FILES = [
  { format: 'COCO', name: 'labels.json', unit: 'boxes', usual: 100_000, write: fromContent(coco) },
  { format: 'CSV', name: 'labels.csv', unit: 'boxes', usual: 100_000, write: fromContent(csv) },
  { format: 'VOC', name: 'voc', unit: 'boxes', usual: 10_000, write: writeVoc },
  { format: 'OBJ', name: 'mesh.obj', unit: 'triangles', usual: 500_000, write: fromContent(obj) },
  { format: 'STL', name: 'mesh.stl', unit: 'triangles', usual: 500_000, write: fromContent(stl) },
  { format: 'JPEG', name: 'photo.jpg', unit: 'megapixels', usual: 12, write: writeJpeg },
];
