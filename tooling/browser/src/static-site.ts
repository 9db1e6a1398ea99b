import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

const TYPES: Readonly<Record<string, string>> = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };

export interface Site {
  readonly address: string;
  /** The paths that have been fetched, in order. */
  readonly fetched: string[];
  close(): Promise<void>;
}

/** Serves files from memory on a free port, by their paths, to pages of any origin, as a static host would. */
export async function serveFiles(files: Readonly<Record<string, Uint8Array | string>>): Promise<Site> {
  const fetched: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    const path = decodeURIComponent(url.replace(/^\/|\?.*/g, '')) || 'index.html';
    if (!Object.hasOwn(files, path)) return void response.writeHead(404).end();
    fetched.push(path);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Access-Control-Allow-Origin': '*' }).end(files[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  async function close(): Promise<void> {
    server.close().closeAllConnections();
    await once(server, 'close');
  }
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, fetched, close };
}
