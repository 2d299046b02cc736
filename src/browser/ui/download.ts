/** Has the browser save some text as a file. */
export function downloadFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export const downloadText = (name: string, text: string, type = 'application/yaml'): void =>
  downloadFile(name, text, type);
