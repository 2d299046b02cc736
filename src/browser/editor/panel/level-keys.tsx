import { WEAPONS } from '../../../core/content/items';
import { withKeys } from '../../../core/editing/plan';
import { type Data, isList, listed, lowered, type Mapping, wordOf } from '../../../core/editing/text/data';
import type { KeyTable } from '../../../core/formats/key-table';
import type { Schema } from '../../../core/formats/shape';
import { capitalised } from '../../ui/words';
import { Button } from '../controls';
import { type Editor, useEditor } from '../editor';
import { Field, Row } from './fields';

interface KeyProps {
  name: string;
  schema: Schema;
}

const setKeys = (editor: Editor, keys: Mapping, run?: unknown): void =>
  void editor.edit((plan) => withKeys(plan, keys), run);
const toggled = (words: readonly string[], word: string): string[] =>
  words.includes(word) ? words.filter((each) => each !== word) : [...words, word];

function Weapons({ name, schema }: KeyProps) {
  const editor = useEditor();
  const held = listed(editor.plan.keys.weapons ?? String(schema.default)).flatMap(
    (word) => WEAPONS[wordOf(word)] ?? [],
  );
  const hold = (words: string[]): void => setKeys(editor, { weapons: words.length > 1 ? words : (words[0] ?? 'none') });
  return (
    <Row name={name} about={schema.description} isGroup>
      {() =>
        [...new Set(Object.values(WEAPONS).flatMap((weapon) => weapon ?? []))].map((weapon) => (
          <Button key={weapon} isOn={held.includes(weapon)} onPress={() => hold(toggled(held, weapon))}>
            {capitalised(weapon)}
          </Button>
        ))
      }
    </Row>
  );
}

function Carries({ schema }: KeyProps) {
  const editor = useEditor();
  const counts = lowered(editor.plan.keys.carries);
  const carry = (stock: string, count: Data): void => {
    const carries = { ...counts, [stock]: count };
    setKeys(editor, { carries: Object.values(carries).some(Boolean) ? carries : undefined });
  };
  return (
    <details>
      <summary title={schema.description}>Carries at the start</summary>
      {Object.entries(schema.properties ?? {}).map(([stock, count]) => (
        <Field
          key={stock}
          name={stock}
          schema={count}
          value={counts[stock]}
          onChange={(value) => carry(stock, value)}
        />
      ))}
    </details>
  );
}

/** Torches or props: those that the rooms call for, or the author's own. */
function Dressing({ name, schema }: KeyProps) {
  const editor = useEditor();
  const isOwn = isList(editor.plan.keys[name]);
  const count = editor.plan.things.filter(({ list }) => list === name).length;
  const giveUp = (): void =>
    void editor.edit((plan) =>
      withKeys({ ...plan, things: plan.things.filter(({ list }) => list !== name) }, { [name]: undefined }),
    );
  return (
    <Row name={name} about={schema.description} isGroup>
      {() => (
        <>
          <Button isOn={!isOwn} onPress={giveUp}>
            Automatic
          </Button>
          <Button isOn={isOwn} onPress={() => isOwn || setKeys(editor, { [name]: [] })}>
            My own{isOwn && `: ${count}`}
          </Button>
        </>
      )}
    </Row>
  );
}

function Plain({ name, schema }: KeyProps) {
  const editor = useEditor();
  return (
    <Field
      name={name}
      schema={schema}
      value={editor.plan.keys[name]}
      onChange={(value, run) => setKeys(editor, { [name]: value }, run)}
    />
  );
}

const SPECIAL: Record<string, typeof Plain | undefined> = {
  weapons: Weapons,
  carries: Carries,
  torches: Dressing,
  props: Dressing,
};

/** A control for each key of one of the reader's tables. */
export const Keys = ({ of: table }: { of: KeyTable }) =>
  Object.entries(table).map(([name, { schema }]) => {
    const Control = SPECIAL[name] ?? Plain;
    return <Control key={name} name={name} schema={schema} />;
  });

export function Packs() {
  const editor = useEditor();
  const named = listed(editor.plan.keys.packs).map(wordOf);
  const titles = new Map(editor.shell.packs.listings.value.map(({ name, pack }) => [name, pack?.title]));
  const use = (packs: string[]): void => setKeys(editor, { packs: packs.length > 0 ? packs : undefined });
  return (
    <Row
      name="packs"
      about="Terrain packs, which add terrains and creatures to the palette. Drop a pack on the page to install it."
      isGroup
    >
      {() =>
        [...new Set([...titles.keys(), ...named])].map((name) => (
          <Button key={name} isOn={named.includes(name)} onPress={() => use(toggled(named, name))}>
            {titles.get(name) ?? name}
          </Button>
        ))
      }
    </Row>
  );
}
