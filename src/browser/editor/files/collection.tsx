import { useMemo } from 'preact/hooks';
import { Button, Cabinet } from '../controls';
import { cardOf } from '../drafts/built-in';
import { Gallery } from '../drafts/gallery';

/** The most drafts that one file may make. */
export const MOST_AT_ONCE = 500;

interface CollectionProps {
  name: string;
  texts: readonly string[];
  onChoose: (text: string) => void;
  onAll: () => void;
}

/** The levels of one file, to choose among. */
export function Collection({ name, texts, onChoose, onAll }: CollectionProps) {
  const cards = useMemo(() => texts.map(cardOf), [texts]);
  return (
    <Cabinet heading={name}>
      <Gallery items={cards} onChoose={({ text }) => onChoose(text)}>
        <p class="lead">
          Choose one of its {texts.length.toLocaleString('en')} levels{texts.length <= MOST_AT_ONCE ? ', or' : '.'}
        </p>
        {texts.length <= MOST_AT_ONCE && <Button onPress={onAll}>Take them all as a campaign</Button>}
      </Gallery>
    </Cabinet>
  );
}
