import { setFlagsFromString } from 'node:v8';

/**
 * The hot loops are WebAssembly, so optimising the code around them eagerly costs more than it saves: up to a quarter
 * of a short job's CPU time. The flags are those of Node 20's engine.
 */
export function compileSparingly(): void {
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--no-turbo-inlining --interrupt-budget=400000 --no-parallel-scavenge');
}
