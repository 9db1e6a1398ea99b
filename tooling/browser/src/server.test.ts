import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startViewer } from '@viewsphere/browser';
import { encodeModelFile } from '@viewsphere/core';
import { viewsphere } from './session.ts';

const folder = mkdtempSync(join(tmpdir(), 'viewsphere-server-'));
const model = join(folder, 'mine.vsm');
let viewer: Awaited<ReturnType<typeof startViewer>>;

beforeAll(async () => {
  writeFileSync(model, encodeModelFile({ kind: 'instance', formatVersion: 1, settings: {}, tensors: {} }));
  writeFileSync(join(folder, 'private.txt'), 'not for the page');
  viewer = await startViewer(model);
});
afterAll(() => {
  viewer.stop();
  rmSync(folder, { recursive: true });
});

/** Sends the path and the headers just as they are written. */
const statusOf = (path, options) =>
  new Promise((resolve, reject) => {
    request(viewer.address, { path, ...options }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

test('serves its own files and the models that it was given, and nothing else', async () => {
  const list = await (await fetch(`${viewer.address}models.json`)).json();
  expect(list.map(({ name }) => name)).toEqual([
    'mine.vsm',
    'car',
    'aeroplane',
    'bicycle',
    'bus',
    'chair',
    'motorbike',
  ]);
  expect(Buffer.from(await (await fetch(viewer.address + list[0].path)).arrayBuffer())).toEqual(readFileSync(model));
  expect(await statusOf('/?from=here')).toBe(200);
  for (const path of [
    '/../main.js',
    '/%2e%2e/main.js',
    '/models/private.txt',
    '/assets/',
    join(folder, 'private.txt'),
  ]) {
    expect(await statusOf(path)).toBe(404);
  }
  expect(await statusOf('/', { method: 'POST' })).toBe(405);
});

test('answers only requests that name a loopback host', async () => {
  for (const host of ['localhost:1', '127.0.0.1', '[::1]:80'])
    expect(await statusOf('/', { headers: { host } })).toBe(200);
  for (const host of ['example.test', 'localhost.example.test', '127.0.0.1.example.test:80']) {
    expect(await statusOf('/', { headers: { host } })).toBe(403);
  }
});

test('names a busy port and a file that is no model', () => {
  expect(() => viewsphere('view', '--no-open', '--port', new URL(viewer.address).port)).toThrow('is in use');
  expect(() => viewsphere('view', '--no-open', join(folder, 'private.txt'))).toThrow('not a viewsphere model');
});

test('exports a static site with the given model', () => {
  viewsphere('view', model, '--export', join(folder, 'site'));
  const [{ path }] = JSON.parse(readFileSync(join(folder, 'site/models.json'), 'utf8'));
  expect(readFileSync(join(folder, 'site', path))).toEqual(readFileSync(model));
  expect(existsSync(join(folder, 'site/index.html'))).toBe(true);
});
