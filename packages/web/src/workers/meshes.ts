import { InputError } from '@viewsphere/core';
import { parseMesh } from '@viewsphere/io/portable';
import { learnMesh, saveModel } from '@viewsphere/tracking';
import { fetchBytes } from '../finding/targets.ts';
import type { MeshWorker } from '../finding/workers.ts';
import { serve } from './serve.ts';

serve({
  async learn({ name, fileName, bytes, url }) {
    function readSibling(path: string): Promise<Uint8Array> {
      if (!url) throw new InputError(`it needs ${path}: give it by its address, or as one .glb file`);
      return fetchBytes(new URL(path.split('/').map(encodeURIComponent).join('/'), url));
    }
    const mesh = await parseMesh(bytes, fileName, { appearance: true, readSibling, onWarning: console.warn });
    return saveModel(learnMesh(name, mesh));
  },
} satisfies MeshWorker);
