import { expect } from './fixtures';

const MOST_STOPS = 30;

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });

/** Presses a button that opens the browser's file picker, and chooses there. */
export async function chooseFiles(page, name, files) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await picker.setFiles(files);
}

/** Goes down a menu to a choice and takes it. `work` does 'down' or 'confirm' on some device. */
export async function steerTo(page, work, name) {
  const target = button(page, name);
  for (let stop = 0; stop < MOST_STOPS && !(await target.evaluate((it) => it.matches(':focus'))); stop++)
    await work('down');
  await expect(target).toBeFocused();
  await work('confirm');
}
