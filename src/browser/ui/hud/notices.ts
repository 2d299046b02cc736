import type { ItemName } from '../../../core/content/items';
import type { Command } from '../../../core/sim/command';
import type { GameEvent, Refusal } from '../../../core/sim/events';
import type { Level } from '../../../core/sim/level';
import type { IconName } from '../icons';
import { contents } from '../words';

/** A line that is shown for a moment. */
export interface Notice {
  readonly text: string;
  readonly icon?: IconName;
}

const NONE_LEFT: Partial<Record<Command['verb'], string>> = { bomb: 'bombs', crossbow: 'bolts', drink: 'potions' };

/** A blocked step has its bump, and a finished game its own screen. */
const refusalsOf = ({ verb }: Command): Record<Refusal, string | undefined> => ({
  over: undefined,
  blocked: undefined,
  held: 'You cannot step while the gaze holds you',
  nothing: 'Nothing here works by hand',
  locked: 'It is locked, and you have no key',
  recovering: 'Your sword needs a turn to recover',
  unarmed: `You have no ${verb}`,
  empty: `You have no ${NONE_LEFT[verb]}`,
  unhurt: 'You are unhurt, so you keep the potion',
});

export function noticeOf(level: Level, event: GameEvent): Notice | undefined {
  switch (event.kind) {
    case 'refused': {
      const text = refusalsOf(event.command)[event.reason];
      return text ? { text } : undefined;
    }
    case 'take': {
      const { name, gives, price } = level.items[event.item];
      const text = price ? `You buy ${contents(gives)} for ${price} gold` : `You take ${contents(gives)}`;
      return { text, icon: name as ItemName };
    }
    case 'leave':
      return { text: `You need ${level.items[event.item].price} gold for this`, icon: 'gold' };
    case 'secret':
      return { text: 'You have found a secret way', icon: 'door' };
    case 'unseal':
      return { text: 'The last foe is gone, and the way out opens', icon: 'stairs' };
    default:
      return undefined;
  }
}
