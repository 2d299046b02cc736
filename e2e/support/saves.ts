import { expect } from './fixtures';
import { GamePage } from './game-page';
import { button } from './roles';

/** Opens the title screen in a page, and chooses something that starts a level. */
export async function begin(page, choice) {
  const game = new GamePage(page);
  await page.goto('./');
  await button(page, choice).click();
  if (choice === 'New game') await button(page, 'Skip').click();
  await game.ready();
  return game;
}

/** Makes one request of a store in the game's database. */
export const inStore = (page, store, method, ...values) =>
  page.evaluate(
    ([store, method, values]) =>
      new Promise((resolve, reject) => {
        indexedDB.open('lockstep').onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction(store, 'readwrite');
          const request = transaction.objectStore(store)[method](...values);
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = () => reject(transaction.error);
        };
      }),
    [store, method, values],
  );

/** Waits until the stored games are on just these turns. */
export const expectSavedTurns = (page, turns) =>
  expect.poll(async () => (await inStore(page, 'summaries', 'getAll')).map(({ turn }) => turn).sort()).toEqual(turns);
