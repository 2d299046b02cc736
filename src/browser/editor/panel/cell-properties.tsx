import { thingsOn } from '../../../core/editing/finding';
import { withId, withoutThings } from '../../../core/editing/ids';
import { glyphAt, isOn, withThing } from '../../../core/editing/plan';
import { type Data, isList, listed, type Mapping } from '../../../core/editing/text/data';
import { idOf, isAt, type Thing, tailOf, withFields } from '../../../core/editing/thing';
import { leadOf } from '../../../core/editing/wiring';
import { toward, WINDS } from '../../../core/sim/direction';
import { capitalised } from '../../ui/words';
import { Button } from '../controls';
import { useEditor } from '../editor';
import { ToolIcon } from '../icons';
import { swatchOf } from '../palette/brushes';
import { Sample } from '../palette/sample';
import { focusPlan } from '../plan/focus';
import type { Brush } from '../tools/gesture';
import { useHand } from '../tools/hand';
import { waitToLead } from '../tools/leading';
import { Field, Row } from './fields';

const wordsFor = (end: Data): string => (isList(end) ? end.join(', ') : String(end));

/** The ends of a thing's wires. */
function Ends({
  thing,
  name,
  about,
  change,
}: {
  thing: Thing;
  name: string;
  about?: string;
  change: (fields: Mapping) => void;
}) {
  const hand = useHand();
  const value = thing.fields[name];
  const ends = name === 'to' && value ? [value] : listed(value);
  const drop = (index: number): void => change({ [name]: ends.length > 1 ? ends.toSpliced(index, 1) : undefined });
  const add = (): void => {
    hand.carryOn(waitToLead(hand.editor, thing));
    focusPlan();
  };
  return (
    <Row name={name} about={about} isGroup>
      {() => (
        <>
          {ends.map((end, index) => (
            <Button key={index} label={`Take away ${wordsFor(end)}`} onPress={() => drop(index)}>
              {wordsFor(end)} <span aria-hidden="true">×</span>
            </Button>
          ))}
          <Button label="Wire it on the plan" onPress={add}>
            <ToolIcon name="wire" />
          </Button>
        </>
      )}
    </Row>
  );
}

function Heading({ brush, onRemove }: { brush: Brush; onRemove?: () => void }) {
  const { catalogue } = useEditor();
  const { title, about } = swatchOf(brush, catalogue);
  return (
    <div class="heading">
      <Sample brush={brush} catalogue={catalogue} />
      <p>
        <strong>{title}</strong>
        <small>{about}</small>
      </p>
      {onRemove && (
        <Button label={`Delete the ${title.toLowerCase()}`} onPress={onRemove}>
          <ToolIcon name="remove" />
        </Button>
      )}
    </div>
  );
}

function ThingProperties({ thing }: { thing: Thing }) {
  const editor = useEditor();
  const { catalogue } = editor;
  const { properties = {}, required = [] } = catalogue.schemaOf(thing);
  const change = (fields: Mapping, run?: unknown): void =>
    void editor.edit((plan) => withThing(plan, thing, withFields(thing, fields)), run);
  const [neck] = thing.fields.tail ? tailOf(thing) : [];
  const awayFromNeck = neck && WINDS[toward(thing.at[0] - neck[0], thing.at[1] - neck[1])];
  const rename = (input: HTMLInputElement): void => {
    if (!editor.edit((plan) => withId(plan, thing, input.value.trim() || undefined))) input.value = idOf(thing) ?? '';
  };
  return (
    <section aria-label={swatchOf(thing, catalogue).title}>
      <Heading brush={thing} onRemove={() => editor.edit((plan) => withoutThings(plan, new Set([thing])))} />
      {Object.entries(properties).map(([name, schema]) =>
        name === leadOf(thing, catalogue) && name !== 'tail' ? (
          <Ends key={name} thing={thing} name={name} about={schema.description} change={change} />
        ) : (
          <Field
            key={name}
            name={name}
            schema={name === 'facing' && awayFromNeck ? { ...schema, default: awayFromNeck } : schema}
            value={thing.fields[name]}
            isNeeded={required.includes(name)}
            onChange={(value, run) => change({ [name]: value }, run)}
          />
        ),
      )}
      {thing.list === 'things' && (
        <Row name="id" about="A name for wires and tests, which follow it when it changes.">
          {(id) => (
            <input
              id={id}
              type="text"
              spellcheck={false}
              value={idOf(thing) ?? ''}
              onChange={(event) => rename(event.currentTarget)}
            />
          )}
        </Row>
      )}
      {thing.letter && <small>The letter {thing.letter} places it. A change is made to this one alone.</small>}
    </section>
  );
}

export function CellProperties() {
  const { plan, catalogue, focus, document } = useEditor();
  const at = focus.value;
  if (!isOn(plan, at)) return <p class="leaf lead">Choose a cell on the plan.</p>;
  const things = thingsOn(plan, catalogue, at);
  const problems = document.problems.value.filter((problem) => problem.at && isAt(problem.at, at));
  return (
    <div class="leaf" key={`${at}`}>
      {problems.map(({ message }) => (
        <p key={message} class="fault">
          {capitalised(message)}
        </p>
      ))}
      {things.map((thing, index) => (
        <ThingProperties key={index} thing={thing} />
      ))}
      <section>
        <Heading brush={{ glyph: glyphAt(plan, at) }} />
      </section>
    </div>
  );
}
