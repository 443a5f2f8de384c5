// Serves the browser app, which is read once. A request is a look-up in a map and never becomes a path.

import fs from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { english, msg, type Text } from '../../engine/messages.ts';
import { LINK_KEY_PATH } from '../../rooms/protocol.ts';
import { PagePolicy } from './page-policy.ts';

const LINK_PAGE = new RegExp(`^${LINK_KEY_PATH.source}/$`);
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.json': 'application/json',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

interface WebFile {
  headers: Record<string, string>;
  plain: Buffer;
  gzipped?: Buffer;
}

function webFileOf(name: string, plain: Buffer): WebFile {
  // Names under assets/ hold a hash of their content.
  const caching = name.startsWith('assets') ? 'public, max-age=31536000, immutable' : 'no-cache';
  const type = TYPES[path.extname(name)];
  return {
    headers: { 'Content-Type': type, 'Cache-Control': caching, Vary: 'Accept-Encoding' },
    plain,
  };
}

function sendText(response: ServerResponse, status: number, text: Text): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' });
  response.end(`${english(text)}\n`);
}

export class WebFiles {
  private readonly byPath = new Map<string, WebFile>();

  constructor(
    folder: string,
    private readonly policy = new PagePolicy(),
  ) {
    // A build without the browser app still serves rooms to terminals.
    if (!fs.existsSync(folder)) return;
    const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const name of names.filter((file) => path.extname(file) in TYPES)) {
      this.add(name.replaceAll(path.sep, '/'), fs.readFileSync(path.join(folder, name)));
    }
  }

  add(name: string, content: Buffer): void {
    this.byPath.set(`/${name}`, webFileOf(name, content));
  }

  serve(request: IncomingMessage, response: ServerResponse): void {
    const [pathname] = (request.url ?? '/').split('?');
    const file = this.byPath.get(pathname === '/' ? '/index.html' : pathname);
    const [, linkKey] = LINK_PAGE.exec(pathname) ?? [];
    this.secure(request, response);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      sendText(response, 405, msg('server.onlyGet', 'Only GET and HEAD are served here.'));
    } else if (pathname === '/health') {
      sendText(response, 200, 'ok');
    } else if (linkKey) {
      // The app has one address, so that it is stored once. The browser keeps what follows the `#`.
      response.writeHead(302, { Location: `../../?k=${linkKey}` }).end();
    } else if (!file) {
      sendText(response, 404, msg('server.noPage', 'There is no such page.'));
    } else if (/\bgzip\b/.test(String(request.headers['accept-encoding']))) {
      file.gzipped ??= gzipSync(file.plain);
      response.writeHead(200, { ...file.headers, 'Content-Encoding': 'gzip' });
      response.end(file.gzipped);
    } else {
      response.writeHead(200, file.headers).end(file.plain);
    }
  }

  private secure({ headers }: IncomingMessage, response: ServerResponse): void {
    response.setHeader('Content-Security-Policy', this.policy.header(headers.host));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'same-origin');
    // Only a page that is isolated from other sites may share memory with its workers.
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    // On plain HTTP a browser reports this one as an error. It sends no `Sec-Fetch` headers there.
    if (headers['sec-fetch-mode']) response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  }
}
