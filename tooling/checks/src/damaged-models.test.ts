import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { decodeModelFile, encodeModelFile, ModelError, ViewsphereError } from '@viewsphere/core';
import * as detection from '@viewsphere/detection';
import { createTarget, renderStreet, renderTargetView } from '@viewsphere/scenes';
import * as tracking from '@viewsphere/tracking';
import fc from 'fast-check';
import { readManifest, root } from './workspace.ts';

const street = renderStreet(1, { width: 120, height: 80 }).image;
const { image, box } = renderTargetView(createTarget('poster', 1), { width: 240, height: 180 });
const KINDS = {
  class: {
    bytes: readFileSync(join(root, 'packages/models/car.vsm')),
    use: (bytes) => detection.createDetector(detection.loadModel(bytes), { threshold: 0 }).detect(street),
  },
  instance: {
    bytes: tracking.saveModel(tracking.learnObject('poster', [{ image, box }])),
    use(bytes) {
      const tracker = tracking.createTracker(tracking.loadModel(bytes));
      return [0, 0.1].flatMap((timeSeconds) => tracker.track(image, { timeSeconds }));
    },
  },
};

/** The paths to every value in some JSON. */
const pathsIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

describe.each(Object.keys(KINDS))('a %s model', (kind) => {
  const { bytes, use } = KINDS[kind];
  const file = decodeModelFile(bytes);
  const sound = use(bytes);

  function expectResultOrRefusal(changes) {
    try {
      for (const { score, box } of use(encodeModelFile({ ...file, ...changes })))
        expect([score, ...box].every(Number.isFinite)).toBe(true);
    } catch (error) {
      if (!(error instanceof ViewsphereError)) throw error;
    }
  }

  test('is refused if it is cut short or any bit is changed', () => {
    const position = fc.oneof(fc.nat(2000), fc.nat(bytes.length - 1)).filter((at) => at < bytes.length);
    fc.assert(
      fc.property(position, fc.nat(7), (at, bit) => {
        expect(() => use(bytes.subarray(0, at))).toThrow(ModelError);
        expect(() => use(Uint8Array.from(bytes).with(at, bytes[at] ^ (1 << bit)))).toThrow(ModelError);
      }),
      { numRuns: 60 },
    );
  });

  test('is refused with the reason if it is newer, or of the other kind', () => {
    expect(() => use(encodeModelFile({ ...file, formatVersion: 99 }))).toThrow(/upgrade/);
    expect(() => use(KINDS[kind === 'class' ? 'instance' : 'class'].bytes)).toThrow(/use it with/);
  });

  test('with a wrong setting and a right checksum gives a result or a typed error', () => {
    const junk = fc.constantFrom(null, undefined, -1, 0, 0.5, 3, 1e9, 1e300, 'x', [], {});
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(file.settings)), junk, (path, value) => {
        const settings = structuredClone(file.settings);
        path.slice(0, -1).reduce((parent, key) => parent[key], settings)[path.at(-1)] = value;
        expectResultOrRefusal({ settings });
      }),
      { numRuns: 120, endOnFailure: true },
    );
  });

  test('with a wrong tensor and a right checksum gives a result or a typed error, and later calls are sound', () => {
    const junk = fc.constantFrom(Number.NaN, -1, 0, 255, 1e9, 3e38);
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(file.tensors)),
        junk,
        fc.constantFrom('first', 'all', 'shorter'),
        (name, value, how) => {
          const tensor = file.tensors[name]
            .slice(how === 'shorter' ? 1 : 0)
            .fill(value, 0, how === 'all' ? undefined : 1);
          expectResultOrRefusal({ tensors: { ...file.tensors, [name]: tensor } });
        },
      ),
      { numRuns: 80, endOnFailure: true },
    );
    expect(sound.length).toBeGreaterThan(0);
    expect(use(bytes)).toEqual(sound);
  });
});

needing('sh', test)('a disk that fills up during the write leaves the old model, whole', () => {
  const folder = folderWith({ 'new.vsm': KINDS.instance.bytes, 'shelf.vsm': 'the old model' });
  const command = [
    process.execPath,
    join(root, readManifest('.').bin.viewsphere),
    'learn',
    'new.vsm',
    '-o',
    'shelf.vsm',
    '--force',
  ];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 2 && exec "$@"', 'sh', ...command], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^viewsphere: shelf\.vsm: .*\n$/)]);
  expect(readFileSync(join(folder, 'shelf.vsm'), 'utf8')).toBe('the old model');
  expect(readdirSync(folder)).toEqual(['new.vsm', 'shelf.vsm']);
});
