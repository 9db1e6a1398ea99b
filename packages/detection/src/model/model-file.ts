import {
  countEntries,
  countRowBlocks,
  DAISY_DIMENSIONS,
  HEADS,
  objectLayout,
  partLayout,
  type Quantised,
  templateShape,
} from '@viewsphere/appearance/internal';
import {
  DIRECTIONS,
  decodeModelFile,
  encodeModelFile,
  ModelError,
  type ModelFile,
  type PartGeometry,
  type Tensor,
} from '@viewsphere/core';
import { joinArrays, sum, takeTensor } from '@viewsphere/core/internal';
import { BLOCK_VALUES, GRADIENT_CELL_VALUES, WORD_DIMENSIONS } from '@viewsphere/kernels';
import type { ClassModel } from './class-model.ts';
import { type Header, readHeader } from './model-header.ts';

const FORMAT = { kind: 'class', formatVersion: 1 } as const;
const MAX_COMPONENTS = 16;
const MAX_HULL_POINTS = 1024;

function quantisedTensors(
  name: string,
  { weights, scales, biases }: Quantised<Int8Array | Int16Array>,
): Record<string, Tensor> {
  return { [`${name}.weights`]: weights, [`${name}.scales`]: scales, [`${name}.biases`]: biases };
}

function takeQuantised<Type extends 'I8' | 'I16'>(
  file: ModelFile,
  name: string,
  type: Type,
  outputs: number,
  length: number,
): Quantised<Tensor<Type>> {
  return {
    weights: takeTensor(file, `${name}.weights`, type, length),
    scales: takeTensor(file, `${name}.scales`, 'F32', outputs),
    biases: takeTensor(file, `${name}.biases`, 'F32', outputs),
  };
}

export function saveModel(model: ClassModel): Uint8Array {
  const { className, settings, templates, windows, geometry, sizeMetres, calibration } = model;
  const { grid, halfSize, elevationRangeDegrees, hull } = geometry;
  const header: Header = {
    className,
    ...settings,
    aspects: templates.aspects,
    window: windows.shape,
    grid,
    halfSize,
    elevationRangeDegrees,
    calibration,
    ...(sizeMetres && { sizeMetres }),
  };
  const mixtures = geometry.mixtures.flat();
  const join = (key: 'weights' | 'means' | 'covariances'): Float32Array =>
    joinArrays(
      Float32Array,
      mixtures.map((mixture) => mixture[key]),
    );
  const tensors = {
    ...Object.fromEntries(Object.entries(windows.codebooks).map(([name, tensor]) => [`codebooks.${name}`, tensor])),
    ...quantisedTensors('templates', templates),
    ...quantisedTensors('heads', windows.heads),
    ...quantisedTensors('preDetector', windows.preDetector),
    ...quantisedTensors('parts', windows.parts),
    'mixtures.sizes': Uint8Array.from(mixtures, ({ weights }) => weights.length),
    'mixtures.weights': join('weights'),
    'mixtures.means': join('means'),
    'mixtures.covariances': join('covariances'),
    hull,
  };
  return encodeModelFile({ ...FORMAT, settings: header, tensors });
}

function takeGeometry(file: ModelFile, { grid, halfSize, elevationRangeDegrees }: Header): PartGeometry {
  const partCount = grid.columns * grid.rows;
  const sizes = takeTensor(file, 'mixtures.sizes', 'U8', DIRECTIONS.length * partCount);
  const weights = takeTensor(file, 'mixtures.weights', 'F32', sum(sizes));
  const means = takeTensor(file, 'mixtures.means', 'F32', 3 * weights.length);
  const covariances = takeTensor(file, 'mixtures.covariances', 'F32', 9 * weights.length);
  const hull = takeTensor(file, 'hull', 'F32');
  const hullFits =
    hull.length > 0 &&
    hull.length % 3 === 0 &&
    hull.length <= 3 * MAX_HULL_POINTS &&
    hull.every((value) => Math.abs(value) < 1.1);
  if (!hullFits || sizes.some((size) => size > MAX_COMPONENTS))
    throw new ModelError('the model is damaged: its geometry is malformed');
  let end = 0;
  const mixtures = DIRECTIONS.map((_, direction) =>
    Array.from(sizes.subarray(direction * partCount, (direction + 1) * partCount), (size) => {
      const start = end;
      end += size;
      return {
        weights: weights.slice(start, end),
        means: means.slice(3 * start, 3 * end),
        covariances: covariances.slice(9 * start, 9 * end),
      };
    }),
  );
  return { grid, mixtures, hull, halfSize, elevationRangeDegrees };
}

export function loadModel(bytes: Uint8Array | ArrayBuffer): ClassModel {
  const file = decodeModelFile(bytes, FORMAT);
  const header = readHeader(file.settings);
  const {
    className,
    mirror,
    seed,
    coarseWords,
    objectWords,
    partWords,
    aspects,
    window: shape,
    grid,
    calibration,
  } = header;
  const codebooks = {
    projection: takeTensor(file, 'codebooks.projection', 'I16', WORD_DIMENSIONS * DAISY_DIMENSIONS),
    projectionOffsets: takeTensor(file, 'codebooks.projectionOffsets', 'I32', WORD_DIMENSIONS),
    centres: takeTensor(file, 'codebooks.centres', 'I16', WORD_DIMENSIONS * coarseWords),
    objectWords: takeTensor(file, 'codebooks.objectWords', 'I16', WORD_DIMENSIONS * objectWords),
    partWords: takeTensor(file, 'codebooks.partWords', 'I16', WORD_DIMENSIONS * partWords),
  };
  const templateCells = sum(aspects.map(templateShape).map(({ columns, rows }) => columns * rows));
  const partCount = DIRECTIONS.length * grid.columns * grid.rows;
  return {
    className,
    settings: { mirror, seed, coarseWords, objectWords, partWords },
    templates: {
      aspects,
      ...takeQuantised(file, 'templates', 'I16', aspects.length, templateCells * GRADIENT_CELL_VALUES),
    },
    windows: {
      shape,
      codebooks,
      heads: takeQuantised(
        file,
        'heads',
        'I8',
        HEADS.count,
        HEADS.count * countRowBlocks(shape, codebooks) * BLOCK_VALUES,
      ),
      preDetector: takeQuantised(file, 'preDetector', 'I16', 1, countEntries(objectLayout(shape, objectWords))),
      parts: takeQuantised(file, 'parts', 'I16', partCount, partCount * countEntries(partLayout(shape, partWords))),
    },
    geometry: takeGeometry(file, header),
    ...(header.sizeMetres && { sizeMetres: header.sizeMetres }),
    calibration,
  };
}
