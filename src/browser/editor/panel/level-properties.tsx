import { type Area, wholeOf } from '../../../core/editing/shapes';
import { RULE_KEYS } from '../../../core/formats/level-rules';
import { SETTING_KEYS } from '../../../core/formats/level-setting';
import { MAX_MAP_SIDE } from '../../../core/formats/limits';
import { useEditor } from '../editor';
import { Field } from './fields';
import { Keys, Packs } from './level-keys';

export function LevelProperties() {
  const editor = useEditor();
  const whole = wholeOf(editor.plan);
  const { name, intro, facing, ...look } = SETTING_KEYS;
  const side = {
    type: 'integer',
    minimum: 1,
    maximum: MAX_MAP_SIDE,
    description: 'In cells. The resize tool moves any edge.',
  };
  const resize = (area: Area): void => {
    editor.resize(area);
    editor.viewport.showWhole();
  };
  return (
    <div class="leaf">
      <section>
        <Keys of={{ name, intro }} />
        {(['width', 'height'] as const).map((key) => (
          <Field
            key={key}
            name={key}
            schema={side}
            value={`${whole[key]}`}
            onChange={(cells) => cells && resize({ ...whole, [key]: Number(cells) })}
          />
        ))}
      </section>
      <section>
        <h2>Rules</h2>
        <Keys of={{ ...RULE_KEYS, facing }} />
      </section>
      <section>
        <h2>Look</h2>
        <Keys of={look} />
        <Packs />
      </section>
    </div>
  );
}
