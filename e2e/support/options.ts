import { expect } from './fixtures';
import { button } from './roles';

export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const slider = (page, name) => page.getByRole('slider', { name, exact: true });

/** Call before the page opens. A reload stores them again. */
export const storeOptions = (page, options) =>
  page.addInitScript(
    (text) => localStorage.setItem('lockstep.options', text),
    JSON.stringify({ format: 1, ...options }),
  );

/** From play, goes to a page of the options. */
export async function openOptions(game, name) {
  await game.tap('Escape');
  await button(game.page, 'Options').click();
  await radio(game.page, name).check();
}

export async function closeOptions(game) {
  await game.tap('Escape');
  await expect(button(game.page, 'Resume')).toBeVisible();
  await game.tap('Escape');
  await expect(game.page.getByRole('dialog')).toBeHidden();
}

export async function reload(game) {
  await game.page.reload();
  await game.ready();
}
