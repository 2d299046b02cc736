import { InvalidArgumentError } from 'commander';

const MOST_SECONDS = 1_000_000;

export const wholeNumber = (noun: string, least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`A ${noun} is a whole number from ${least} to ${most}.`);
};

export function parseSeconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MOST_SECONDS) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds up to a million, such as 30 or 0.5.');
}

export function parseTimeLimit(text: string): number {
  if (parseSeconds(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give more than 0 seconds.');
}

export function parseAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href.split('#')[0];
  throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
}
