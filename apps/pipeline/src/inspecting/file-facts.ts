import { decodeModelFile } from '@viewsphere/core';
import { mean, naming } from '@viewsphere/core/internal';
import { readImage, readMesh, readVideo } from '@viewsphere/io';
import { readModelBytes } from '../shell/model-source.ts';

type Facts = Record<string, unknown>;

async function describeModelFile(argument: string): Promise<Facts> {
  const bytes = readModelBytes(argument);
  return naming(argument, async () => {
    const { kind, formatVersion, settings } = decodeModelFile(bytes);
    const facts = { kind, formatVersion, bytes: bytes.length };
    if (kind === 'class') return { ...facts, settings };
    const { describeModel, loadModel } = await import('@viewsphere/tracking');
    return { ...facts, ...describeModel(loadModel(bytes)) };
  });
}

async function describeMesh(path: string): Promise<Facts> {
  const { positions, triangles } = await readMesh(path);
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (const vertex of triangles) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  // Positions are single precision, which holds seven digits.
  const short = (corner: number[]): number[] => corner.map((value) => Number(value.toPrecision(7)));
  return { triangles: triangles.length / 3, vertices: positions.length / 3, min: short(min), max: short(max) };
}

async function describeImage(path: string): Promise<Facts> {
  const { data, width, height, focalPixels } = await readImage(path, { pixels: 'grey' });
  return { width, height, meanGrey: Number(mean(data).toFixed(2)), focalPixels };
}

async function describeVideo(path: string): Promise<Facts> {
  let facts: Facts = {};
  for await (const { width, height, index, video } of readVideo(path, { pixels: 'grey', reuse: true })) {
    facts = { width, height, frames: index + 1, ...video };
  }
  return facts;
}

export const DESCRIBERS = { model: describeModelFile, mesh: describeMesh, image: describeImage, video: describeVideo };
