import { useState } from 'preact/hooks';
import { Choice, Menu } from '../menus/menu';
import { Picker } from '../menus/picker';
import { useShell } from '../shell';
import { BindingTable } from './binding-table';
import { OptionList } from './option-list';
import { optionsIn, SECTIONS, type Section } from './rows';

const KEYS_HELP = 'Choose a key to change it. Esc and Start always open the menu.';

export function Options({ onBack }: { onBack: () => void }) {
  const { profile } = useShell();
  const [section, setSection] = useState<Section>(SECTIONS[0]);
  const [help, setHelp] = useState('');
  const isKeys = section === 'Keys';
  const turnTo = (next: Section): void => {
    setSection(next);
    setHelp('');
  };
  const reset = (): void => {
    profile.forget(isKeys ? ['bindings'] : optionsIn(section));
    setHelp('This page is back to its defaults.');
  };
  return (
    <Menu class={`page framed settings of-${section.toLowerCase()}`} onBack={onBack}>
      <h1>Options</h1>
      <Picker label="Page" choices={SECTIONS} value={section} describe={String} onPick={turnTo} />
      {isKeys ? <BindingTable onHelp={setHelp} /> : <OptionList of={optionsIn(section)} onHelp={setHelp} />}
      <p class="lead" aria-live="polite">
        {help || (isKeys && KEYS_HELP)}
      </p>
      <div class="row">
        <Choice onChoose={reset}>Reset this page</Choice>
        <Choice onChoose={onBack}>Back</Choice>
      </div>
    </Menu>
  );
}
