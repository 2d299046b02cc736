import { useMemo } from 'preact/hooks';
import { printReplay } from '../../../core/formats/sharing/replay-file';
import { playOf } from '../../../core/play/shared-play';
import { type LevelInPlay, useShell } from '../shell';
import { type Offer, SharePage } from './share-page';

function offersOf({ readings: { game }, text, among }: LevelInPlay): Offer[] {
  const { name } = game.level.setting;
  const play = playOf(game.history);
  return [
    ...(play.moves.length > 0 ? [{ label: 'My play', name, text: printReplay(play, text) }] : []),
    { label: 'The level', name, text },
    ...(among ? [{ label: 'The campaign', name: among.campaign.name, text: among.campaign.text }] : []),
  ];
}

/** Shares the level in play, and what has been done in it. */
export function SharePlay({ onBack }: { onBack: () => void }) {
  const session = useShell().session.value;
  const offers = useMemo(() => session && offersOf(session), [session]);
  return offers && <SharePage offers={offers} onBack={onBack} />;
}
