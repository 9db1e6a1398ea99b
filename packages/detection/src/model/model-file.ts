import {
  countEntries,
  countRowBlocks,
  DAISY_DIMENSIONS,
  HEADS,
  objectLayout,
  partLayout,
  templateShape,
} from '@viewsphere/appearance/internal';
import {
  DIRECTIONS,
  decodeModelFile,
  encodeModelFile,
  ModelError,
  type ModelFile,
  type PartGeometry,
} from '@viewsphere/core';
import { joinArrays, sum, takeTensor } from '@viewsphere/core/internal';
import { BLOCK_VALUES, GRADIENT_CELL_VALUES, WORD_DIMENSIONS } from '@viewsphere/kernels';
import type { ClassModel } from './class-model.ts';
import { migrateHeader } from './format-1.ts';
import { type Header, readHeader } from './model-header.ts';
import { networkTensors, takeNetwork } from './network-tensors.ts';
import { quantisedTensors, tableTensors, takeQuantised, takeTables } from './quantised-tensors.ts';

const FORMAT = { kind: 'class', formatVersion: 2 } as const;
const MAX_COMPONENTS = 16;
const MAX_HULL_POINTS = 1024;

/** The bytes of a `.vsm` file, which stands alone. */
export function saveModel(model: ClassModel): Uint8Array {
  const { className, settings, templates, windows, network, geometry, sizeMetres, calibration } = model;
  const { grid, halfSize, elevationRangeDegrees, hull } = geometry;
  const header: Header = {
    className,
    ...settings,
    aspects: templates.aspects,
    extractors: { daisy: windows.shape, network: network?.shape },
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
    ...tableTensors('parts', windows.parts),
    ...(network && networkTensors(network)),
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

/**
 * Opens a class model of this or any earlier format.
 *
 * @example
 * const model = loadModel(await readFile('car.vsm'));
 */
export function loadModel(bytes: Uint8Array | ArrayBuffer): ClassModel {
  const file = decodeModelFile(bytes, FORMAT);
  const header = readHeader(file.formatVersion === 1 ? migrateHeader(file.settings) : file.settings);
  const {
    className,
    mirror,
    seed,
    coarseWords,
    objectWords,
    partWords,
    aspects,
    extractors: { daisy: shape, network },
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
      parts: takeTables(file, 'parts', partCount, partCount * countEntries(partLayout(shape, partWords))),
    },
    ...(network !== undefined && { network: takeNetwork(file, network) }),
    geometry: takeGeometry(file, header),
    ...(header.sizeMetres && { sizeMetres: header.sizeMetres }),
    calibration,
  };
}
