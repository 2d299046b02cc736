/** Returns what to tell the player. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'It is on the clipboard.';
  } catch {
    return 'The browser would not copy it. Select the text and copy it yourself.';
  }
}
