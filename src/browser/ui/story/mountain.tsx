import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { CHAPTERS } from '../../../core/content/story';

/** Where the chapters lie, in the drawing's 600 units of height. */
export const BEDS = { top: 180, depth: 105 } as const;

const PEAK =
  'M-330 600l70-92 44-18 58-96 36-12 52-92 40-20 38-76 34-18 30-58 26-8 22-34h40l18 30 30 16 26 54 36 20 34 72 44 24 46 88 40 16 62 98 40 14 74 92z';
const SNOW = 'M120 76h40l18 30 30 16 18 38-24-12-14 18-20-26-18 22-16-24-22 20-12-16-44 8 16-32 26-8z';
const RANGE =
  'M-900 600V470l150-90 90 50 170-150 110 90 90-50 130 110 640-20 110-130 80 60 90-40 160 130 130-60 150 90v140z';
const BELFRY = 'M126 78V44h-4l18-26 18 26h-4v34zm8-14h12V52a6 6 0 0 0-12 0z';

interface MountainProps {
  /** The chapters that are lit. */
  lit: readonly number[];
  children?: ComponentChildren;
}

/** The whole mountain, a bed of rock for each chapter. It is as wide as its box lets it be. */
export function Mountain({ lit, children }: MountainProps) {
  const id = useId();
  return (
    <svg class="mountain" viewBox="0 0 280 600" aria-hidden="true">
      <clipPath id={id}>
        <path d={PEAK} />
      </clipPath>
      <path class="range" d={RANGE} />
      <path class="peak" d={PEAK} />
      <path class="snow" d={SNOW} />
      <path class="belfry" d={BELFRY} />
      <g clip-path={`url(#${id})`}>
        {CHAPTERS.map(({ title, colours }, index) => (
          <path
            key={title}
            class="bed"
            d={`M-340 ${BEDS.top + index * BEDS.depth}q80 ${index % 2 ? 9 : -9} 160 0t160 0t160 0t160 0t160 0t160 0V610H-340z`}
            fill={lit.includes(index) ? colours.rock : `color-mix(in srgb, ${colours.rock} 45%, #070504)`}
            stroke={colours.glow}
          />
        ))}
        {children}
      </g>
    </svg>
  );
}
