import { useEffect, useState } from 'preact/hooks';
import STARTER from '../../../../assets/starter.yaml?raw';
import { nameIn } from '../../../core/editing/entries';
import { useDesk } from '../desk';
import { type Card, Gallery } from './gallery';

export const cardOf = (text: string, place: number): Card => ({
  key: String(place),
  name: nameIn(text) ?? 'Untitled',
  text,
});

export function BuiltIn() {
  const desk = useDesk();
  const [texts, setTexts] = useState<readonly string[]>([]);
  const [lead, setLead] = useState('Choose one to begin a draft from a copy of it.');
  useEffect(() => {
    Promise.all(desk.editor.shell.campaign.map(({ text }) => text())).then(setTexts, () =>
      setLead('The game’s levels could not be fetched.'),
    );
  }, [desk]);
  const copy = ({ text }: Card): void => {
    desk.drafting.open(desk.drafting.add(text));
    desk.show();
  };
  return (
    <Gallery items={[STARTER, ...texts].map(cardOf)} onChoose={copy}>
      <p class="lead">{lead}</p>
    </Gallery>
  );
}
