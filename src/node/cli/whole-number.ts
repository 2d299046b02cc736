import { InvalidArgumentError } from 'commander';

/** Makes the parser of an option. */
export const wholeNumber = (noun: string, least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`A ${noun} is a whole number from ${least} to ${most}.`);
};
