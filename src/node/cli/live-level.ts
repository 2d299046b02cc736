import { createHash } from 'node:crypto';
import { unwatchFile, watchFile } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename } from 'node:path';
import { readBytes } from './files';

const POLL_MS = 150;
const CHANGES = 'level-changes';

/** The level file that is being edited: serves it, and has each page that shows it reload when it changes. */
export class LiveLevel {
  private readonly name: string;
  private readonly pages = new Set<ServerResponse>();
  private readonly listener: () => void;

  constructor(
    private readonly path: string,
    onChange: () => void,
  ) {
    this.name = basename(path);
    this.listener = () => {
      onChange();
      void this.announce([...this.pages]);
    };
    // Polling follows the path. `watch` follows the file, and loses it when an editor saves by rename.
    watchFile(path, { interval: POLL_MS, persistent: false }, this.listener);
  }

  /** What goes in the page's head. The page compares versions, so it sees a change made while it was loading. */
  async tags(): Promise<string> {
    const reload = `(event) => event.data === '${await this.version()}' || location.reload()`;
    return `<meta name="lockstep-level" content="${encodeURIComponent(this.name)}">
<script>new EventSource('${CHANGES}').onmessage = ${reload};</script>`;
  }

  /** Answers a request if it is one of ours. */
  async answer(pathname: string, response: ServerResponse): Promise<boolean> {
    if (pathname === `/${CHANGES}`) {
      response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
      this.pages.add(response.on('close', () => this.pages.delete(response)));
      await this.announce([response]);
      return true;
    }
    if (pathname !== `/${this.name}`) return false;
    const bytes = await this.read();
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': 'text/yaml; charset=utf-8', 'Cache-Control': 'no-store' });
    response.end(bytes);
    return true;
  }

  close(): void {
    unwatchFile(this.path, this.listener);
  }

  private read(): Promise<Buffer | undefined> {
    return readBytes(this.path).catch(() => undefined);
  }

  private async version(): Promise<string> {
    const bytes = await this.read();
    return bytes ? createHash('sha256').update(bytes).digest('hex') : 'missing';
  }

  private async announce(pages: readonly ServerResponse[]): Promise<void> {
    const version = await this.version();
    for (const page of pages) page.write(`data: ${version}\n\n`);
  }
}
