import { counted } from '../../core/content/counted';
import type { Level } from '../../core/sim/level';
import { type BotRun, botPlaying } from '../../core/solver/bot';
import { type KnownWin, type Role, roleOf } from '../../core/solver/role';
import { piecesOf } from '../../core/solver/without';
import type { Deadline } from './deadline';
import { prove } from './proof';
import { named, where } from './words';

const HEADINGS: Record<Role['role'], string> = {
  needed: 'cannot be won without',
  matters: 'par changes without',
  spare: 'could do without',
  passable: 'can be won, at an unknown par, without',
  unknown: 'unknown without',
};
const MOST_NAMED = 8;

/** What a level's maker wants to know of a level that can be won: par, the bot's fate, and what each piece is for. */
export function review(level: Level, win: KnownWin, deadline: Deadline): string[] {
  const bot = deadline.share(0.3).run(botPlaying(level));
  const pieces = piecesOf(level);
  const exact = win.optimal ? win : prove(level, {}, deadline.share(pieces.length > 0 ? 0.5 : 1));
  const best = 'moves' in exact ? exact : win;

  const roles = Object.keys(HEADINGS).map((role) => ({ role: role as Role['role'], names: [] as string[] }));
  pieces.forEach((piece, done) => {
    const share = deadline.share(1 / (pieces.length - done));
    const found = share.run(roleOf(level, piece, best)) ?? { role: 'unknown' };
    const name = `${named(piece.name, piece.id)} at ${where(level, piece.at)}`;
    roles.find(({ role }) => role === found.role)?.names.push('par' in found ? `${name} (${found.par})` : name);
  });
  return [
    `par: ${best.optimal ? best.moves.length : 'unknown'}`,
    `bot: ${fateOf(bot)}`,
    ...roles.flatMap(({ role, names }) => (names.length > 0 ? `${HEADINGS[role]}: ${listed(names)}` : [])),
  ];
}

function fateOf(bot?: BotRun): string {
  if (!bot || bot.outcome === 'tired') return 'unknown';
  const turns = counted(bot.moves.length, 'turn');
  return {
    won: `wins in ${turns}, ${bot.isHurt ? 'hurt' : 'unhurt'}`,
    killed: `fails, killed after ${turns}`,
    stuck: `fails, stuck after ${turns}`,
    'no way': 'fails, seeing no way',
  }[bot.outcome];
}

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');
