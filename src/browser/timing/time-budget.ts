/** Says yes the first time that it is asked, and for so many milliseconds from then. */
export function timeBudget(ms: number): () => boolean {
  let end: number | undefined;
  return () => {
    const now = performance.now();
    end ??= now + ms;
    return now < end;
  };
}
