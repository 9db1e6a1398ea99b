import { ViewsphereError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { createNetworkDetector, type NetworkDetector, type OnnxRuntime } from '@viewsphere/io';
import { readBytes } from '@viewsphere/io/internal/node';

/** The native one is faster, and the other runs anywhere. */
const RUNTIMES = ['onnxruntime-node', 'onnxruntime-web'];

async function loadRuntime(): Promise<OnnxRuntime> {
  for (const name of RUNTIMES) {
    const runtime = await import(name).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_MODULE_NOT_FOUND') throw new ViewsphereError(`${name} does not load: ${error.message}`);
    });
    if (!runtime) continue;
    // Photos are spread over threads already.
    runtime.env.wasm.numThreads = 1;
    runtime.env.logLevel = 'fatal';
    return runtime;
  }
  throw new ViewsphereError(
    '--detector needs ONNX Runtime: install it beside viewsphere, with `npm install onnxruntime-web` (add -g if viewsphere is global)',
  );
}

async function open(path: string, classes: readonly string[]): Promise<NetworkDetector> {
  const bytes = readBytes(path);
  const runtime = await loadRuntime();
  const network = await naming(path, () => createNetworkDetector(runtime, bytes));
  try {
    for (const name of classes) network.indexOf(name);
  } catch (error) {
    throw new ViewsphereError(`${path}: ${(error as Error).message}; choose with --class`);
  }
  return network;
}

let opened: Promise<NetworkDetector> | undefined;

/** Opens the file of `--detector`, once on each thread, and checks that it knows these classes. */
export function openUserNetwork(path: string, classes: readonly string[]): Promise<NetworkDetector> {
  opened ??= open(path, classes);
  return opened;
}
