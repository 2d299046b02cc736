import { expect } from './fixtures';
import { button, chooseFiles } from './roles';

export const ROOMY = { width: 1024, height: 600 };

export const tab = (page, name) => page.getByRole('tab', { name });
export const textPane = (page) => page.getByRole('textbox', { name: 'The level’s text' });
export const verdict = (page) => page.locator('.verdict-key');

export async function enterEditor(page) {
  await page.goto('./');
  await button(page, 'Level editor').click();
  await button(page, 'Drafts').waitFor();
}

/** Replaces the level's text, as a paste would. */
export async function writeLevel(page, text) {
  await tab(page, 'Text').click();
  await textPane(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

export const savedText = async (page) => (await downloaded(page, button(page, 'Save'))).text;

export async function openFile(page, name, text) {
  await chooseFiles(page, 'Open', { name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export const expectDrafts = (page, names) => expect(page.locator('.gallery .card span')).toHaveText(names);
