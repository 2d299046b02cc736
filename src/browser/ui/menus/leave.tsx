import { useEffect } from 'preact/hooks';
import { useShell } from '../shell';
import { Choice } from './menu';

/** The editor's keys for play. Either comes back from it. */
export const PLAY_KEYS = { here: 'F2', start: 'F4' };

/** The way out of a level: to the editor, if that is where it came from. */
export function Leave() {
  const shell = useShell();
  return shell.session.value?.onReturn ? (
    <Choice onChoose={() => shell.showEditor()}>Back to the editor</Choice>
  ) : (
    <Choice onChoose={() => shell.showTitle()}>Title screen</Choice>
  );
}

/** For a level that came from a link or a file. */
export function EditCopy() {
  const shell = useShell();
  const session = shell.session.value;
  if (!session || session.onReturn || session.run || session.place !== undefined) return null;
  return <Choice onChoose={() => shell.showEditor(session.text)}>Edit a copy</Choice>;
}

/** Shown while the editor's level is played. */
export function WayBack() {
  const shell = useShell();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.repeat || !Object.values(PLAY_KEYS).includes(event.key)) return;
      event.preventDefault();
      shell.showEditor();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [shell]);
  return (
    <p class="notice brief">
      <kbd>{PLAY_KEYS.here}</kbd> Back to the editor
    </p>
  );
}
