export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });

/** Presses a button that opens the browser's file picker, and chooses there. */
export async function chooseFiles(page, name, files) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await picker.setFiles(files);
}
