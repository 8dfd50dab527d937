import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

// The page has a scheme of its own because a file:// page may load any file on the computer.
export const SCHEME = 'coppice';
const PAGE_FOLDER = join(import.meta.dirname, '../renderer');

const developmentUrl = import.meta.env.MODE === 'development' && process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = developmentUrl ? `${developmentUrl}/` : `${SCHEME}://app/index.html`;

/** The one inline style sheet, which React Aria adds. If it changes, the console gives its hash. */
const PRESSABLE_STYLE = 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o=';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  `style-src 'self' '${PRESSABLE_STYLE}'`,
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** Must be called before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every '..', and escapes stay undecoded, so the path cannot leave the folder.
    const path = join(PAGE_FOLDER, new URL(url).pathname);
    const type = CONTENT_TYPES.get(extname(path));
    const body = type && (await readFile(path).catch(() => null));
    if (!body) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(body), {
      headers: { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
    });
  });
}

export function isFromPageHost(url: string): boolean {
  const [given, page] = [new URL(url), new URL(PAGE_URL)];
  // The development server also speaks WebSocket, to reload the page.
  return given.host === page.host && (Boolean(developmentUrl) || given.protocol === page.protocol);
}
