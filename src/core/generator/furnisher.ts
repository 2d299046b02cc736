import { COMPASS } from '../sim/direction';
import { budgetAt, stratumAt } from './depths';
import type { Dice } from './dice';
import type { Draft } from './draft';
import type { Effort } from './leg';
import { FITTINGS, isLord, VAULT_KEY } from './obstacles/fittings';
import { type Obstacle, placeObstacle, removeObstacle } from './obstacles/obstacle';
import { ANYWHERE, type Rule } from './obstacles/rule';
import { RULES } from './obstacles/rules';
import { FLOOR_ROOMS, type Plan } from './plan';
import type { Room } from './room';
import { proveRoom, type RoomProof } from './room-proof';

/** The rules that are tried in one room, and the most that it keeps. */
const [TRIES, MOST_IN_A_ROOM] = [7, 3];
/** The route's share of the budget, in a hundred. */
const ROUTE_SHARE = 70;
/** What a room may save or borrow, in hundredths, and the most rooms among which a share is split. */
const [SLACK, MOST_TAKERS] = [200, 10];
/** A floor's rooms stop trying obstacles once their proofs have taken this many steps. */
const STEPS_A_FLOOR = 40_000;
/** On a larger map, rooms off the route are not proved. */
const MOST_ROOMS_PROVED = 64;

/** Weighing by cost puts one situation before a heap of trifles. */
const weightOf = ({ chance, cost }: Rule): number => chance * (1 + cost);

/** Places obstacles room by room, and keeps only those with which the room can still be solved. */
export class Furnisher {
  readonly obstacles = new Map<Room, Obstacle[]>();
  private readonly proofs = new Map<Room, RoomProof>();
  private readonly uses = new Map<Rule, number>();
  private readonly menus = new Map<string, Rule[]>();
  /** How many floors' worth of rooms there are. */
  private readonly scale: number;

  constructor(
    private readonly draft: Draft,
    private readonly plan: Plan,
    private readonly dice: Dice,
    private readonly effort: Effort,
  ) {
    this.scale = Math.ceil(plan.rooms.length / FLOOR_ROOMS);
    for (const room of plan.rooms) this.obstacles.set(room, []);
  }

  /** It fails if the route's lair is left empty, or one of its rooms cannot be crossed. */
  furnish(): boolean {
    const { route, rooms } = this.plan;
    for (const { from, to } of this.plan.links.filter(({ kind }) => kind === 'locked')) {
      if (!this.tryRule(from, VAULT_KEY) && to.wayIn) to.wayIn.fitting = undefined;
    }
    return this.spendOn(route, ROUTE_SHARE) && this.spendOn(rooms.slice(route.length), 100 - ROUTE_SHARE);
  }

  /** Shares out a part of the budget, in hundredths. A room may save for the next, or borrow from it. */
  private spendOn(rooms: readonly Room[], share: number): boolean {
    const takers = rooms.filter(({ role }) => ANYWHERE.includes(role));
    const incomeOf = ({ role, depth }: Room) =>
      ANYWHERE.includes(role) ? Math.floor((budgetAt(depth) * share) / Math.min(takers.length, MOST_TAKERS)) : 0;
    let left = takers.reduce((sum, room) => sum + incomeOf(room), 0);
    let purse = 0;
    for (const room of rooms) {
      purse = Math.min(purse, SLACK) + incomeOf(room);
      const spent = 100 * this.fill(room, purse > 0 ? Math.floor(Math.min(left, purse + SLACK) / 100) : 0);
      purse -= spent;
      left -= spent;
      if (room.goal !== room.entry && !this.leave(room)) return false;
    }
    return true;
  }

  /** Returns what it has spent. */
  private fill(room: Room, allowance: number): number {
    const placed = this.obstacles.get(room) as Obstacle[];
    const isOpen = (rule: Rule) =>
      (this.uses.get(rule) ?? 0) < rule.cap * this.scale && !placed.some((each) => each.rule === rule);
    const draw = (rules: Rule[], most: number, tries: number, hasRoom: (rule: Rule) => boolean): void => {
      for (let kept = 0, left = tries; kept < most && left > 0; left--) {
        const open = rules.filter((rule) => isOpen(rule) && hasRoom(rule));
        if (open.length > 0 && this.tryRule(room, this.dice.weighted(open, weightOf))) kept++;
      }
    };
    draw(this.menu(FITTINGS, room), 1, 2 * TRIES, () => true);
    const first = placed.length;
    const spent = () => placed.slice(first).reduce((sum, { rule }) => sum + rule.cost, 0);
    const hasTime = () => this.effort.steps < STEPS_A_FLOOR * Math.min(this.scale, 3) || !this.isProved(room);
    draw(this.menu(RULES, room), MOST_IN_A_ROOM, TRIES, (rule) => spent() + rule.cost <= allowance && hasTime());
    return spent();
  }

  private menu(rules: readonly Rule[], { role, depth }: Room): Rule[] {
    const key = `${rules[0].name} ${role} ${depth}`;
    const suits = ({ rooms, depths, strata }: Rule) =>
      rooms.includes(role) && depth >= depths[0] && depth <= depths[1] && (strata?.includes(stratumAt(depth)) ?? true);
    if (!this.menus.has(key)) this.menus.set(key, rules.filter(suits));
    return this.menus.get(key) as Rule[];
  }

  private isProved(room: Room): boolean {
    return room.goal !== room.entry || this.plan.rooms.length <= MOST_ROOMS_PROVED;
  }

  private tryRule(room: Room, rule: Rule): boolean {
    const placed = this.obstacles.get(room) as Obstacle[];
    const obstacle = placeObstacle(this.draft, room, rule, this.dice);
    if (!obstacle) return false;
    if (this.isProved(room)) {
      const proof = proveRoom(this.draft, room, [...placed, obstacle], this.effort);
      if (!proof) {
        removeObstacle(this.draft, obstacle);
        return false;
      }
      this.proofs.set(room, proof);
    }
    placed.push(obstacle);
    this.uses.set(rule, (this.uses.get(rule) ?? 0) + 1);
    return true;
  }

  /** Keeps the room's solution, and hangs an open door at its end if there is anything to shut out. */
  private leave(room: Room): boolean {
    const placed = this.obstacles.get(room) as Obstacle[];
    const proof = this.proofs.get(room) ?? proveRoom(this.draft, room, placed, this.effort);
    if (!proof || (room.role === 'lair' && !placed.some(({ rule }) => isLord(rule)))) return false;
    room.moves = proof.moves;
    const { wayOn } = room;
    if (wayOn && proof.isPursued) {
      wayOn.fitting = { kind: 'door', at: wayOn.at, side: COMPASS[wayOn.direction], open: true };
      wayOn.isShutBehind = true;
      this.proofs.delete(wayOn.to);
    }
    return true;
  }
}
