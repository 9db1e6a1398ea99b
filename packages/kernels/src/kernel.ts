import { LimitError } from '@viewsphere/core';

/** An embedded WebAssembly module. `Exports` is only a type. */
export interface KernelModule<Exports> {
  readonly base64: string;
  compiled?: WebAssembly.Module;
  shared?: Kernel<Exports>;
}

interface ViewType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

const PAGE_BYTES = 65_536;
/** Addresses stay positive as 32-bit integers. */
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;
/** Each block is followed by this much slack, so that a SIMD loop may run past its end. */
const SLACK_BYTES = 64;

function bytesOf(array: ArrayBufferView): Uint8Array {
  return array instanceof Uint8Array ? array : new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/**
 * One instance of a module, with its own memory, handed out like a stack. The garbage collector frees it.
 * New blocks are not zeroed. A view is valid only until the next allocation, which may move the memory.
 */
export class Kernel<Exports> {
  readonly run: Exports;
  readonly #memory: WebAssembly.Memory;
  #buffer: ArrayBuffer;
  #bytes: Uint8Array;
  #top: number;

  constructor(module: KernelModule<Exports>) {
    module.compiled ??= new WebAssembly.Module(Uint8Array.from(atob(module.base64), (char) => char.charCodeAt(0)));
    const { exports } = new WebAssembly.Instance(module.compiled);
    this.run = exports as Exports;
    this.#memory = (exports as { memory: WebAssembly.Memory }).memory;
    this.#buffer = this.#memory.buffer;
    this.#bytes = new Uint8Array(this.#buffer);
    // The module's static data lies within its initial memory.
    this.#top = this.#buffer.byteLength;
  }

  /** Returns the address of a new block, aligned to a cache line. */
  allocate(bytes: number): number {
    const address = this.#top;
    const top = address + Math.ceil(bytes / 64) * 64 + SLACK_BYTES;
    if (!(top >= address && top <= MAX_BYTES)) throw new LimitError('the input needs over 2 GB of working memory');
    if (top > this.#buffer.byteLength) {
      const target = Math.min(MAX_BYTES, Math.max(top, this.#buffer.byteLength * 1.5));
      this.#memory.grow(Math.ceil((target - this.#buffer.byteLength) / PAGE_BYTES));
      this.#buffer = this.#memory.buffer;
      this.#bytes = new Uint8Array(this.#buffer);
    }
    this.#top = top;
    return address;
  }

  zeros(bytes: number): number {
    const address = this.allocate(bytes);
    this.#bytes.fill(0, address, address + bytes);
    return address;
  }

  /** Copies an array into a new block. */
  put(array: ArrayBufferView): number {
    const address = this.allocate(array.byteLength);
    this.write(address, array);
    return address;
  }

  write(address: number, array: ArrayBufferView): void {
    this.#bytes.set(bytesOf(array), address);
  }

  /** Fills `target` from memory, and returns it. */
  read<Target extends ArrayBufferView>(address: number, target: Target): Target {
    bytesOf(target).set(this.#bytes.subarray(address, address + target.byteLength));
    return target;
  }

  view<View>(Type: ViewType<View>, address: number, length: number): View {
    return new Type(this.#buffer, address, length);
  }

  /** Releases the block at `address` and all that came after it. */
  releaseFrom(address: number): void {
    this.#top = address;
  }

  /** Runs `work`, then releases all that it allocated, also if it throws. */
  scoped<Result>(work: (kernel: this) => Result): Result {
    const top = this.#top;
    try {
      return work(this);
    } finally {
      this.#top = top;
    }
  }
}

/** Runs a job that keeps no state between calls, on the module's one shared instance. */
export function withKernel<Exports, Result>(
  module: KernelModule<Exports>,
  work: (kernel: Kernel<Exports>) => Result,
): Result {
  module.shared ??= new Kernel(module);
  return module.shared.scoped(work);
}
