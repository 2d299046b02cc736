import { PLAY_KEYS } from '../ui/menus/leave';
import { CommandKey } from './command-key';
import { Button } from './controls';
import { useEditor } from './editor';
import { FileButtons } from './file-buttons';
import { ToolIcon } from './icons';

export function Toolbar() {
  const { shell } = useEditor();
  return (
    <div class="toolbar">
      <Button label="Title screen" onPress={() => shell.showTitle()}>
        <ToolIcon name="leave" />
      </Button>
      <FileButtons />
      <div class="bank">
        {(['undo', 'redo', 'cut', 'copy', 'paste', 'remove', 'turn', 'mirror', 'flip'] as const).map((name) => (
          <CommandKey key={name} of={name} />
        ))}
      </div>
      <div class="bank">
        <CommandKey of="playFromHere">
          From here <kbd>{PLAY_KEYS.here}</kbd>
        </CommandKey>
        <CommandKey of="playFromStart" isPrimary>
          Play <kbd>{PLAY_KEYS.start}</kbd>
        </CommandKey>
        <CommandKey of="help" />
      </div>
    </div>
  );
}
