// Node allocates a new buffer for each 64 KB that it reads from a child process. For raw video that is enough to set
// off a full garbage collection every second or so. A socket that we open ourselves can be read into one buffer.

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

const READ_BYTES = 262_144;
/** Some systems cut a longer socket path short, without an error. */
const MAX_PATH_BYTES = 100;

/** Carries a child process's output into the caller's buffers. It reads ahead by one chunk only. */
export class ByteChannel {
  readonly #chunks: Buffer[] = [];
  #source: Readable | undefined;
  #target: Uint8Array = new Uint8Array();
  #filled = 0;
  #hasEnded = false;
  #wake = (): void => {};

  /**
   * The socket to give the child as its stdout, which the caller destroys once the child has it. Where there is none,
   * as on Windows or without a temporary folder, give `readFrom` the child's ordinary pipe.
   */
  async openSocket(): Promise<Socket | undefined> {
    const prefix = join(tmpdir(), 'viewsphere-');
    if (process.platform === 'win32' || Buffer.byteLength(`${prefix}XXXXXX/s`) > MAX_PATH_BYTES) return undefined;
    const server = createServer({ pauseOnConnect: true });
    let folder: string | undefined;
    try {
      // Only this user can enter the folder, so nobody else can connect first.
      folder = mkdtempSync(prefix);
      const path = join(folder, 's');
      await once(server.listen({ path, exclusive: true }), 'listening');
      const buffer = Buffer.allocUnsafeSlow(READ_BYTES);
      const socket = connect({ path, onread: { buffer, callback: (count) => this.#take(buffer.subarray(0, count)) } });
      const [[writer]] = await Promise.all([once(server, 'connection'), once(socket, 'connect')]);
      this.#watch(socket);
      return writer;
    } catch {
      return undefined;
    } finally {
      server.close();
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }

  readFrom(pipe: Readable): void {
    this.#watch(pipe.on('data', (chunk) => this.#take(chunk) || pipe.pause()));
  }

  /** Waits for the next byte, and says whether there is one. */
  async hasMore(): Promise<boolean> {
    if (this.#chunks.length === 0) await this.#wait();
    return this.#chunks.length > 0;
  }

  /** False if the bytes ended before the target was full. */
  async fill(target: Uint8Array): Promise<boolean> {
    [this.#target, this.#filled] = [target, 0];
    this.#copy();
    if (this.#filled < target.length) await this.#wait();
    return this.#filled === target.length;
  }

  close(): void {
    this.#source?.destroy();
  }

  #watch(source: Readable): void {
    const end = (): void => {
      this.#hasEnded = true;
      this.#wake();
    };
    // An error means that the child has gone, and its exit says why.
    this.#source = source.on('error', end).on('close', end);
  }

  #wait(): Promise<void> | undefined {
    if (this.#hasEnded) return undefined;
    this.#source?.resume();
    return new Promise((wake) => (this.#wake = wake));
  }

  /** Says whether to read on. */
  #take(chunk: Buffer): boolean {
    this.#chunks.push(chunk);
    this.#copy();
    if (this.#filled === this.#target.length) this.#wake();
    return this.#chunks.length === 0;
  }

  #copy(): void {
    const chunks = this.#chunks;
    while (chunks.length > 0 && this.#filled < this.#target.length) {
      const copied = chunks[0].copy(this.#target, this.#filled);
      this.#filled += copied;
      if (copied === chunks[0].length) chunks.shift();
      else chunks[0] = chunks[0].subarray(copied);
    }
  }
}
