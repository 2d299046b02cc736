/** Unlike `randomUUID`, this works on a page that is not secure. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
