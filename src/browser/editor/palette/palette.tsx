import './palette.css';
import { CommandKey } from '../command-key';
import { returnKeys } from '../plan/focus';
import { useHand } from '../tools/hand';
import { TOOL_NAMES } from '../tools/tools';
import { brushesOf, isSameBrush } from './brushes';
import { Sample } from './sample';

export function Palette() {
  const hand = useHand();
  const { catalogue } = hand.editor;
  return (
    <section class="palette" aria-label="Palette">
      <div class="tools">
        {TOOL_NAMES.map((name) => (
          <CommandKey key={name} of={name} />
        ))}
      </div>
      <div class="swatches" role="radiogroup" aria-label="What to paint">
        {brushesOf(catalogue).map(({ heading, swatches }) => (
          <div key={heading}>
            <h2>{heading}</h2>
            {swatches.map(({ brush, title, about }) => (
              <div class="swatch" data-title={title} key={JSON.stringify(brush)}>
                <Sample brush={brush} catalogue={catalogue} />
                <input
                  type="radio"
                  name="brush"
                  aria-label={title}
                  title={`${title}${'glyph' in brush && brush.glyph.length === 1 ? `  ${brush.glyph}` : ''}\n${about}`}
                  checked={isSameBrush(brush, hand.brush.value)}
                  onClick={(event) => {
                    hand.dip(brush);
                    returnKeys(event);
                  }}
                />
              </div>
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
