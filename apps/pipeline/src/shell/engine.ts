import { setFlagsFromString } from 'node:v8';

/** By Node's major version. An engine complains of a flag that it does not know, so others are left as they are. */
const SPARING_FLAGS: Readonly<Record<string, string>> = {
  20: '--no-turbo-inlining --interrupt-budget=400000 --no-parallel-scavenge',
  24: '--invocation-count-for-maglev=1600 --invocation-count-for-turbofan=12000 --no-parallel-scavenge',
};
/** ONNX Runtime has thousands of functions that run only while it loads a network. */
const LARGE_MODULE_FLAGS = '--wasm-tiering-budget=200000000';

/** The hot loops are WebAssembly, so optimising the code around them eagerly costs a short job more than it saves. */
export function compileSparingly({ withOnnxRuntime = false } = {}): void {
  const flags = SPARING_FLAGS[process.versions.node.split('.')[0]];
  if (flags) setFlagsFromString(withOnnxRuntime ? `${flags} ${LARGE_MODULE_FLAGS}` : flags);
}
