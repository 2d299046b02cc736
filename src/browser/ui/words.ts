const NUMERALS = [
  [10, 'X'],
  [9, 'IX'],
  [5, 'V'],
  [4, 'IV'],
  [1, 'I'],
] as const;

export function roman(number: number): string {
  const numeral = NUMERALS.find(([value]) => value <= number);
  return numeral ? numeral[1] + roman(number - numeral[0]) : '';
}

export const turns = (count: number): string => `${count} ${count === 1 ? 'turn' : 'turns'}`;

export const score = (taken: number, par?: number): string =>
  par === undefined ? turns(taken) : `${turns(taken)} · par ${par}`;
