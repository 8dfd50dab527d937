import { randomUUID } from 'node:crypto';
import { BrowserWindow, session, type Session } from 'electron';
import { SCHEME } from './page.ts';
import { restrict } from './security.ts';

const PAGE_NUMBERS = `<div style="width: 100%; color: #5d667a; font: 8px sans-serif; text-align: center">
  <span class="pageNumber"></span> / <span class="totalPages"></span></div>`;

/** The pages being printed, by address. They are served from memory, and nothing else is. */
const pages = new Map<string, string>();
let printing: Session | undefined;

function openSession(): Session {
  const opened = session.fromPartition('printing', { cache: false });
  restrict(opened);
  opened.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !pages.has(url) }));
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  opened.protocol.handle(SCHEME, ({ url }) => new Response(pages.get(url), { headers }));
  return opened;
}

/** Prints a self-contained page, in a hidden window that runs no script. */
export async function printPdf(html: string): Promise<Uint8Array> {
  printing ??= openSession();
  const url = `${SCHEME}://print/${randomUUID()}`;
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true, spellcheck: false },
  });
  pages.set(url, html);
  try {
    await window.loadURL(url);
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate: PAGE_NUMBERS,
    });
  } finally {
    pages.delete(url);
    window.destroy();
  }
}
