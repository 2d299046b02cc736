/** The names that the command line asks for, or with no argument all of them. A word that finds none ends the run. */
export function namesAsked<Name extends string>(
  noun: string,
  known: readonly Name[],
  isFoundBy = (name: Name, word: string): boolean => name === word,
): readonly Name[] {
  const words = process.argv.slice(2);
  const unknown = words.find((word) => !known.some((name) => isFoundBy(name, word)));
  if (unknown !== undefined) {
    console.error(`There is no ${noun} "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exit(2);
  }
  return words.length === 0 ? known : known.filter((name) => words.some((word) => isFoundBy(name, word)));
}
