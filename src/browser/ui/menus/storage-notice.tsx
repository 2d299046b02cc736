import type { Trouble } from '../../storage/shelf';
import { useShell } from '../shell';
import { Choice } from './menu';
import { downloadExport } from './save-exchange';

const MESSAGES: Record<Trouble, string> = {
  unavailable: 'Your progress and options are not saved: this browser’s storage is full or blocked.',
  newer: 'A newer Lockstep saved here. That is kept as it is, so what you do now is not saved.',
  damaged: 'Some saved data was damaged. It has been set aside, and saving has begun afresh.',
  cutShort: 'That save was damaged. It is kept, and this is a copy of the part that could be read.',
};

/** There is no cursor in play, so the button waits for a menu. */
export function StorageNotice() {
  const { profile, saves, screen } = useShell();
  const trouble = profile.trouble.value;
  const isPlaying = screen.value.name === 'playing';
  return (
    <div role="status" class={trouble ? `notice ${isPlaying ? 'brief' : ''}` : undefined}>
      {trouble && MESSAGES[trouble]}
      {trouble && isPlaying && ' You can export from the menu.'}
      {trouble && !isPlaying && <Choice onChoose={() => void downloadExport(saves)}>Export</Choice>}
    </div>
  );
}
