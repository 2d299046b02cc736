import { createHash } from 'node:crypto';
import { type StatsListener, unwatchFile, watchFile } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename, dirname } from 'node:path';
import { unlessFaulty } from '../../core/formats/input-error';
import { zipPack } from '../../core/formats/packs/zip';
import { packsNamedIn } from '../../core/formats/sharing/packs-named';
import { readBytes, readText } from './files';
import { PacksBeside } from './packs-beside';

const POLL_MS = 150;
const CHANGES = 'level-changes';
/** A file, as the page's content security policy runs no inline script. */
const RELOADER = 'level-reloader.js';
const RELOADER_SOURCE = `const { version } = document.currentScript.dataset;
new EventSource('${CHANGES}').onmessage = (event) => event.data === version || location.reload();
`;

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** The level file that is being edited: serves it and its packs, and has each page that shows it reload when they change. */
export class LiveLevel {
  private readonly name: string;
  private readonly pages = new Set<ServerResponse>();
  private readonly listener: StatsListener;
  private readonly watched = new Set<string>();
  private isClosed = false;

  constructor(
    private readonly path: string,
    onChange: () => void,
  ) {
    this.name = basename(path);
    this.listener = (now, before) => {
      // A path with nothing at it is reported once, at the start.
      if (now.ino === 0 && before.ino === 0) return;
      onChange();
      void this.announce([...this.pages]);
    };
    this.watch(path);
    void this.packs();
  }

  /** What goes in the page's head. The page compares versions, so it sees a change made while it was loading. */
  async tags(): Promise<string> {
    return `<meta name="lockstep-level" content="${encodeURIComponent(this.name)}">
<script defer src="${RELOADER}" data-version="${await this.version()}"></script>`;
  }

  /** Answers a request if it is one of ours. */
  async answer(pathname: string, response: ServerResponse): Promise<boolean> {
    if (pathname === `/${CHANGES}`) {
      response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
      this.pages.add(response.on('close', () => this.pages.delete(response)));
      await this.announce([response]);
      return true;
    }
    if (pathname === `/${RELOADER}`) {
      response.writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' }).end(RELOADER_SOURCE);
      return true;
    }
    const pack = /^\/([^/]+)\.zip$/.exec(pathname)?.[1];
    if (pathname !== `/${this.name}` && !pack) return false;
    const files = pack && (await this.packs()).get(pack);
    const bytes = pack ? files && zipPack(files) : this.read();
    const type = pack ? 'application/zip' : 'text/yaml; charset=utf-8';
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': type, 'Cache-Control': 'no-store' });
    response.end(bytes);
    return true;
  }

  close(): void {
    this.isClosed = true;
    for (const path of this.watched) unwatchFile(path, this.listener);
  }

  /** Polling follows the path. `watch` follows the file, and loses it when an editor saves by rename. */
  private watch(path: string): void {
    if (this.isClosed || this.watched.has(path)) return;
    this.watched.add(path);
    watchFile(path, { interval: POLL_MS, persistent: false }, this.listener);
  }

  /** The files of the packs that the level now names. A faulty one is served too, so that the page can say why. */
  private async packs(): Promise<PacksBeside['gathered']> {
    const packs = new PacksBeside(dirname(this.path));
    const names = unlessFaulty(() => packsNamedIn(readText(this.path))) ?? [];
    await Promise.allSettled(names.map((name) => packs.find(name)));
    for (const path of packs.paths) this.watch(path);
    return packs.gathered;
  }

  private read(): Buffer | undefined {
    return unlessFaulty(() => readBytes(this.path));
  }

  private async version(): Promise<string> {
    const bytes = this.read();
    if (!bytes) return 'missing';
    const hash = createHash('sha256').update(bytes);
    for (const [, files] of [...(await this.packs())].sort(byKey))
      for (const [path, file] of Object.entries(files).sort(byKey)) hash.update(path).update(file);
    return hash.digest('hex');
  }

  private async announce(pages: readonly ServerResponse[]): Promise<void> {
    const version = await this.version();
    for (const page of pages) page.write(`data: ${version}\n\n`);
  }
}
