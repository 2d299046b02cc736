import './help.css';
import type { Command } from './command';
import { EDIT_COMMANDS, TOOL_COMMANDS, VIEW_COMMANDS } from './commands';
import { Button, Modal } from './controls';
import { DESK_COMMANDS } from './desk-commands';
import { useEditor } from './editor';
import { TABS } from './panel/tabs';

type Row = readonly [meaning: string, keys: readonly string[]];

const rowsOf = (commands: Record<string, Command>): Row[] =>
  Object.values(commands).map(({ title, keys }) => [title, keys.slice(0, 1)]);

const SECTIONS: Record<string, readonly Row[]> = {
  Tools: rowsOf(TOOL_COMMANDS),
  Changes: rowsOf(EDIT_COMMANDS),
  'Files and overlays': rowsOf(DESK_COMMANDS),
  'The cursor': [
    ['Move it', ['Arrows']],
    ['Move it by eight', ['Ctrl+Arrows']],
    ['Press; hold to drag', ['Space']],
    ['Begin or end a drag', ['Enter']],
    ['Select', ['Shift+Arrows']],
    ['Move what is selected', ['Alt+Arrows']],
    ['Give up a drag', ['Esc']],
    ['Choose a terrain', ['#', '.', '@', '~']],
    ['Erase', ['Right button']],
    ['Pick', ['Alt+Click']],
    ['Select, with any tool', ['Shift+Drag']],
    ['Pan', ['Middle button']],
  ],
  'Looking and playing': [
    ...rowsOf(VIEW_COMMANDS),
    ['Open a tab of the panel', [`1–${TABS.length}`]],
    ['Back to the plan; twice, leave', ['Esc']],
  ],
};

export function Help() {
  const { isHelpOpen } = useEditor();
  const close = (): void => {
    isHelpOpen.value = false;
  };
  if (!isHelpOpen.value) return null;
  return (
    <Modal label="Keys" class="cabinet framed help" onClose={close}>
      <header>
        <h1>Keys</h1>
        <Button onPress={close}>Close</Button>
      </header>
      <div class="columns">
        {Object.entries(SECTIONS).map(([heading, rows]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <dl>
              {rows.map(([meaning, keys]) => (
                <div key={meaning}>
                  <dt>{meaning}</dt>
                  <dd class="keys">
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}
