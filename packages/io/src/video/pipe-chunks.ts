import { on } from 'node:events';
import { Socket, type SocketConstructorOpts } from 'node:net';
import type { Readable } from 'node:stream';

const CHUNK_BYTES = 1 << 20;

/**
 * Reads a child process's pipe into one buffer, so a chunk is valid only until the next is asked for. A stream would
 * allocate every 64 KB, which costs a quarter as much as decoding the video. Node offers `onread` only on a new socket,
 * so the pipe's handle moves to one: start the loop in the same turn as `spawn`, before anything has been read.
 */
export async function* readPipeChunks(pipe: Readable): AsyncGenerator<Buffer> {
  const owner = pipe as Readable & { _handle: unknown };
  const handle = owner._handle;
  owner._handle = null;
  pipe.destroy();

  const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
  const takeChunk = (length: number): boolean => {
    socket.emit('chunk', buffer.subarray(0, length));
    // Pauses the socket.
    return false;
  };
  const socket = new Socket({ handle, onread: { buffer, callback: takeChunk } } as SocketConstructorOpts);
  try {
    for await (const [chunk] of on(socket, 'chunk', { close: ['close'] })) {
      yield chunk;
      socket.resume();
    }
  } finally {
    socket.destroy();
  }
}
