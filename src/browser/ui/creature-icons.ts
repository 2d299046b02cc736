import hive from 'game-icon:beehive';
import brain from 'game-icon:brain';
import warden from 'game-icon:cannon';
import citizen from 'game-icon:cowled';
import tentacle from 'game-icon:curled-tentacle';
import eye from 'game-icon:eyeball';
import gazer from 'game-icon:eyestalk';
import seep from 'game-icon:floating-ghost';
import skipper from 'game-icon:frog';
import kraken from 'game-icon:giant-squid';
import colossus from 'game-icon:golem-head';
import slayer from 'game-icon:grim-reaper';
import chaser from 'game-icon:horned-helm';
import roach from 'game-icon:long-antennae-bug';
import golem from 'game-icon:metal-golem-head';
import hulk from 'game-icon:rock-golem';
import clinger from 'game-icon:slime';
import serpent from 'game-icon:snake-tongue';
import ivy from 'game-icon:vine-leaf';
import construct from 'game-icon:vintage-robot';
import type { CreatureName } from '../../core/content/creatures';

export const CREATURE_ICONS = {
  chaser,
  hulk,
  colossus,
  golem,
  roach,
  construct,
  clinger,
  brain,
  eye,
  seep,
  skipper,
  gazer,
  slayer,
  citizen,
  serpent,
  ivy,
  kraken,
  hive,
  warden,
  tentacle,
} satisfies Record<CreatureName | 'tentacle', string>;
