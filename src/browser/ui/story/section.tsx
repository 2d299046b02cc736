import { useId } from 'preact/hooks';
import type { Chapter } from '../../../core/content/story';
import { MASONRY } from './masonry';
import { ROOMS, SECTION, tunnelTo } from './route';
import type { Standing } from './standings';

export const coloursOf = ({ colours }: Chapter) => ({ '--rock': colours.rock, '--glow': colours.glow });

const STRATA = Array.from({ length: 15 }, (_, bed) => {
  const swell = 10 + ((bed * 7) % 13);
  return `M-${(bed * 97) % 240} ${bed * 43 + ((bed * 11) % 17)}q110 ${swell} 220 2t220 -5t220 7t220 -4t220 3t220 0v${5 + ((bed * 5) % 16)}H0z`;
}).join('');

/** A chapter's rooms and the ways between them, each lit by how the player stands with it. */
export function Workings({ chapter, standings }: { chapter: Chapter; standings: readonly Standing[] }) {
  const id = useId();
  const { vault, furniture } = MASONRY[chapter.theme];
  const tunnels = standings.map((_, index) => tunnelTo(index));
  return (
    <g style={coloursOf(chapter)}>
      <radialGradient id={id} cy="0.85" r="0.85">
        <stop stop-color={chapter.colours.glow} />
        <stop offset="1" stop-color={chapter.colours.rock} />
      </radialGradient>
      <path class="lining" d={tunnels.join('')} />
      <path class="tunnel" d={tunnels.join('')} />
      <path class="trail" d={tunnels.filter((_, index) => standings[index].state !== 'locked').join('')} />
      {standings.map(({ name, state }, index) => {
        const room = ROOMS[index];
        return (
          <g key={name} class={`room ${state}`} transform={`translate(${room.x} ${room.y})`}>
            <clipPath id={`${id}-${index}`}>
              <path d={vault(room)} />
            </clipPath>
            <path class="voussoirs" d={vault(room)} />
            <path class="hollow" d={vault(room)} />
            <path class="light" d={vault(room)} fill={`url(#${id})`} />
            <path class="furniture" d={furniture(room)} clip-path={`url(#${id}-${index})`} />
            <path class="sill" d={`M${-room.half - 10} 0h${2 * room.half + 20}v6h${-2 * room.half - 20}z`} />
          </g>
        );
      })}
    </g>
  );
}

/** The mountain cut open at one chapter. */
export const Section = (props: Parameters<typeof Workings>[0]) => (
  <svg class="section" viewBox={`0 0 ${SECTION.width} ${SECTION.height}`} aria-hidden="true">
    <path class="strata" d={STRATA} />
    <path class="engraving" d={MASONRY[props.chapter.theme].engraving} />
    <Workings {...props} />
  </svg>
);
