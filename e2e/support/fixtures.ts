import { test as base, expect } from '@playwright/test';
import { GamePage } from './game-page';

export { expect };

/** Matches an angle to within half a degree. */
export const near = (degrees) => expect.closeTo(degrees, 0);

/** Runs in the page, and makes an uncaught error of all that its content security policy refuses. */
export const reportBreaches = () =>
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    reportError(new Error(`The policy's ${effectiveDirective} refused ${blockedURI}`)),
  );

/** Playwright's `test`, with a `game`. Every test fails on an uncaught error, a breach of the content security policy or a request to another host. */
export const test = base.extend<{ game: GamePage; faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = [];
      const { hostname } = new URL(baseURL);
      const isForeign = (url) => url.protocol.startsWith('http') && url.hostname !== hostname;
      context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack ?? fault.error()}`));
      await context.addInitScript(reportBreaches);
      await context.route(isForeign, (route) => {
        faults.push(`Request to another host: ${route.request().url()}`);
        return route.abort();
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new GamePage(page)),
});
