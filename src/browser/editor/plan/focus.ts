export const focusPlan = (): void => document.querySelector<HTMLElement>('.editor .sheet')?.focus();

/** After a click, the keys are the plan's again. A button that was worked by keys keeps the focus. */
export const returnKeys = ({ detail }: MouseEvent): void => (detail > 0 ? focusPlan() : undefined);
