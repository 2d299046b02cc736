import { Catalogue } from '../catalogue';
import { stamped, withAdded } from '../placing';
import { Reading } from '../reading';

export const catalogue = new Catalogue();

/** A level's text after some changes to its plan. */
export const edit = (text, ...changes) =>
  changes.reduce((now, change) => now.withPlan(change(now.plan)), new Reading(text)).text;

export const place =
  (kind, at, side = 0) =>
  (plan) =>
    withAdded(plan, catalogue, [stamped(plan, catalogue, { list: 'things', fields: { kind } }, { at, side }, 2)]);

export const ROOM = 'map: |\n  #######\n  #@....#\n  #....>#\n  #######\n';
export const WIRED = `${ROOM}things:\n  - { kind: door, id: d, at: [3, 1], side: east }\n  - { kind: lever, at: [2, 1], side: north, opens: d }\n`;
export const LETTERED =
  'map: |\n  @.CC.H.\n  .......\nlegend:\n  C: { kind: crate } # boxes\n  H: { Kind: hulk } # big\n';
