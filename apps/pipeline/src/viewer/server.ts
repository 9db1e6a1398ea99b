// Serves the site from memory, so no request can reach the disk.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { InputError } from '@viewsphere/core';
import { say } from '../shell/messages.ts';
import type { Site } from './site.ts';

/** Fixed, because a browser keeps saved labels under the page's port. */
const USUAL_PORT = 4360;
const LOOPBACK = '127.0.0.1';
/** A page elsewhere can point its own name at this machine, but it cannot make the browser send one of these. */
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "connect-src 'self' blob: data:; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

function answerFrom(site: Site): RequestListener {
  return ({ method, url = '', headers }, response) => {
    const path = url.replace(/^\/|\?.*/g, '') || 'index.html';
    const bytes = site.get(path);
    if (!LOOPBACK_HOST.test(headers.host ?? '')) response.writeHead(403).end('Open the viewer as localhost.');
    else if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (!bytes) response.writeHead(404).end('Not found');
    else
      response
        .writeHead(200, { ...HEADERS, 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' })
        .end(bytes);
  };
}

/** Starts listening, and returns the address. */
export async function serve(site: Site, port?: number): Promise<string> {
  const server = createServer(answerFrom(site));
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'cannot be opened';
    if (port !== undefined) throw new InputError(`port ${port} ${cause}: choose another with --port`);
    say(`Port ${USUAL_PORT} ${cause}, so another is taken. Labels saved in the browser stay with their port.`);
    return serve(site, 0);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
