type Wanted = Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>;

/** It is in no page, so it is held here, or it might be collected before the choice is made. */
let picker: HTMLInputElement | undefined;

/** Opens the browser's file picker. `take` is called only if something is chosen. */
export function pickFiles(wanted: Wanted, take: (files: File[]) => unknown): void {
  picker = Object.assign(document.createElement('input'), { type: 'file' }, wanted);
  picker.onchange = () => picker?.files?.length && take([...picker.files]);
  picker.click();
}
