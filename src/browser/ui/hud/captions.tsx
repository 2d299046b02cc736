import './captions.css';
import { useEffect, useState } from 'preact/hooks';
import { useShell } from '../shell';
import type { OfReadings, Readings } from './readings';

interface Line {
  readonly words: string;
  /** In degrees clockwise from north. */
  readonly bearing?: number;
  readonly serial: number;
}

const MOST_LINES = 4;
const WAYS = ['ahead', 'ahead right', 'right', 'behind right', 'behind', 'behind left', 'left', 'ahead left'];

/** It follows the view, so it still points to the sound once the player has turned. */
function Whence({ bearing, readings }: { bearing: number; readings: Readings }) {
  const angle = bearing - readings.yaw.value;
  return (
    <>
      <em> {WAYS[Math.round(angle / 45) & 7]}</em>
      <span class="pointer" style={{ rotate: `${angle}deg` }} />
    </>
  );
}

/** The latest sounds in words. A sound that comes again keeps its line. */
export function Captions({ readings }: OfReadings) {
  const { sound } = useShell();
  const [lines, setLines] = useState<readonly Line[]>([]);
  useEffect(() => {
    let serial = 0;
    return sound.onCaption((caption) => {
      const line = { ...caption, serial: serial++ };
      setLines((old) =>
        old.some(({ words }) => words === line.words)
          ? old.map((each) => (each.words === line.words ? line : each))
          : [...old, line].slice(-MOST_LINES),
      );
    });
  }, [sound]);
  const drop = (line: Line): void => setLines((old) => old.filter((each) => each !== line));
  return (
    <ul class="captions" aria-label="Captions">
      {lines.map((line) => (
        <li key={line.serial} class="passing" onAnimationEnd={() => drop(line)}>
          {line.words}
          {line.bearing !== undefined && <Whence bearing={line.bearing} readings={readings} />}
        </li>
      ))}
    </ul>
  );
}
