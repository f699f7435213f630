import { readFile } from 'node:fs/promises';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { weft } from '../../src/vite/index.ts';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};

const ISOLATION = weft().config().server.headers;

/** Serves a folder on loopback, cross-origin isolated, until the process ends. Gives the origin. */
export async function serve(folder: string): Promise<string> {
  const server = createServer((request, response) => {
    // Parsing resolves dot segments, so the path cannot leave the folder.
    const { pathname } = new URL(request.url!, 'http://localhost');
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    readFile(join(folder, pathname)).then(
      (bytes) => response.writeHead(200, { ...ISOLATION, 'Content-Type': type }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
