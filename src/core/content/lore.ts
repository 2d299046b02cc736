import type { CreatureName } from './creatures';

/** Each kind's rule in two sentences. The first must do alone, as the label at first sight. */
export const LORE: Readonly<Record<CreatureName, readonly [string, string]>> = {
  chaser: [
    'It finds its way to you in four directions, and strikes once it stands beside you.',
    'The sword glances off it, so beat it with doors, drops, bolts and blasts.',
  ],
  hulk: [
    'It hunts you with a body two cells wide, and smashes through timber and crates.',
    'It strides over narrow pits and shrugs off the sword, but fits nowhere narrow or low.',
  ],
  colossus: [
    'It hunts you with a vast body, and smashes through brick as well as timber.',
    'The sword glances off it, but a gap of two cells or a low roof keeps it out.',
  ],
  golem: [
    'It steps straight at you in eight directions, and stands still if that one cell is blocked.',
    'Any obstacle on its line holds it, unless a brain leads it round.',
  ],
  roach: [
    'It runs straight at you in eight directions, and slides along whatever blocks a diagonal.',
    'Stand squarely behind an obstacle and it is stuck, unless a brain leads it round.',
  ],
  construct: [
    'It walks at you in eight directions, and sidesteps a lone obstacle in its way.',
    'It plans no route of its own, so a long wall or a dead end still traps it.',
  ],
  clinger: [
    'It comes straight after you and does no harm, but it gets in the way.',
    'Nothing kills it, and its weight holds a plate down.',
  ],
  brain: [
    'While it is awake, it leads roaches, golems and their like round obstacles to you.',
    'It never moves or strikes, and once the last brain is dead they are left to their own wits.',
  ],
  eye: [
    'It sleeps until you cross the line that it stares along, or wound it.',
    'From the very turn that you cross, it runs at you like a roach.',
  ],
  seep: [
    'It moves only inside walls, and strikes out of them at the cells around it.',
    'Keep a cell clear of the stone, or cut it down when it comes to the face.',
  ],
  skipper: [
    'It darts at you over water, and strikes from there at the bank.',
    'It never leaves the water, so a cell back from the edge you are safe from it.',
  ],
  gazer: [
    'It must turn to face you before it moves, and its beam stops you stepping for a turn.',
    'It turns only an eighth at a time, and you can still fight while you are held.',
  ],
  slayer: [
    'It waits while its wisp finds you, then walks that trail behind a hook that kills outright.',
    'The sword glances off it, and the hook spares no creature that stands in front.',
  ],
  citizen: [
    'It walks its round from station to station, and means you no harm.',
    'Nothing kills it, but it presses plates and gets in the way.',
  ],
  serpent: [
    'Its head winds toward you in four directions, and its body follows and bars the way.',
    'The sword glances off, but each wound, and each turn spent boxed in, costs it a cell of its tail.',
  ],
  ivy: [
    'Every few turns it grows one cell toward you, or strikes if you are beside it.',
    'Cut a stem, and all that is parted from the root dies.',
  ],
  kraken: [
    'It lies in the water and sends out tentacles, which strike at the bank.',
    'They sink when they can come no nearer, and a wound to any of them is a wound to the kraken.',
  ],
  hive: [
    'It never moves, but every few turns it sends out a roach.',
    'It replaces those that you kill until it is destroyed itself.',
  ],
  warden: [
    'It hunts like a hulk, but with you in line it charges for a turn and then fires.',
    'The shot tears through timber, brick and other creatures, so step aside and let it.',
  ],
};
