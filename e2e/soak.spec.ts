import { descend, firstFloors } from './soak/descending';
import { edit } from './soak/editing';
import { dropLevel, levelAt, MENAGERIE } from './soak/levels';
import { browse, PAUSE_PAGES, pause, TITLE_PAGES, useMenu } from './soak/menus';
import { Monkey } from './soak/monkey';
import { expectHeadlessHash, play, readMap, SMALL } from './soak/playing';
import { SPELLS } from './soak/settings';
import { takeCensus } from './soak/tour';
import { travel } from './soak/travelling';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { modelOf } from './support/model';
import { storeOptions } from './support/options';
import { IS_LONG } from './support/suite';

const INPUTS = IS_LONG ? 20_000 : 300;
const ROUNDS = IS_LONG ? 8 : 2;
/** The inputs of one stay in one place. */
const STAY = INPUTS / ROUNDS / (IS_LONG ? 22 : 12);
/** Compiled code, the drafts and what the browser keeps of the last screen may differ by this share. */
const SLACK = 0.1;

/** One of each theme. */
const OTHERS = (IS_LONG ? [0, 14, 24, 38] : []).map((place) => levelAt(`assets/campaign/${CAMPAIGN[place].file}`));
const FLOORS = firstFloors(IS_LONG ? 3 : 0);
const TOUR = [...OTHERS, ...FLOORS];

/** Takes turns at a list, so that all of it is reached. */
const shareOf = (list, round) => (IS_LONG ? [0, 1] : [0]).map((more) => list[(round * 2 + more) % list.length]);

/** From the title. It is too short to be won, so the stairs lead nowhere. */
async function beginCampaign(monkey) {
  for (const name of ['New game', 'Skip']) await monkey.choose(name);
  await monkey.game.ready();
  await play(monkey, modelOf(OTHERS[0].level), CAMPAIGN[0].par - 1);
  monkey.note('campaign');
}

async function playRound(monkey, round, losesContext) {
  if (IS_LONG && round % 4 === 1) await descend(monkey, FLOORS, STAY);
  if (IS_LONG) await beginCampaign(monkey);
  const spells = IS_LONG ? [SPELLS[round % SPELLS.length]] : [];
  const pages = shareOf(PAUSE_PAGES, round);
  for (const level of [...(IS_LONG ? shareOf(OTHERS, round) : []), MENAGERIE]) {
    const model = await dropLevel(monkey, level);
    await play(monkey, model, STAY * 2);
    if (IS_LONG) await travel(monkey, model);
    await monkey.resize(SMALL);
    await readMap(monkey, model, STAY);
    await monkey.blur();
    if (losesContext && level === MENAGERIE) await monkey.withoutContext('#view', () => play(monkey, model, 10));
    await useMenu(monkey, model, pages.splice(0, 1), STAY / 2);
    await (spells.pop() ?? play)(monkey, model, STAY);
  }
  await edit(monkey, MENAGERIE.level, STAY * 3, losesContext);
  for (const name of shareOf(TITLE_PAGES, round)) await browse(monkey, name, STAY / 4);
}

test.use({ viewport: SMALL, actionTimeout: 60_000 });

test('random input everywhere raises no error, leaks nothing and ends on the headless hash', async ({ game, page }) => {
  test.setTimeout(test.info().timeout + INPUTS * 100);
  const [errors, soundFiles] = [[], new Set()];
  page.on(
    'console',
    (line) => (line.type() === 'error' || /INVALID_|Sound/.test(line.text())) && errors.push(line.text()),
  );
  page.on('request', (request) => request.url().endsWith('.mp3') && soundFiles.add(request.url()));
  await storeOptions(page, { quality: 'low' });
  await page.goto('./');
  const monkey = new Monkey(game, Number(process.env.LOCKSTEP_SEED ?? 1));
  await monkey.arrive('title', '.menu.title');

  let before = null;
  for (let round = 0; round < ROUNDS; round++) {
    // A lost context frees all that was drawn with it, so the later rounds have none to hide a leak.
    const losesContext = round < ROUNDS / 2;
    // Outside a step, each call to Playwright searches all the calls before it.
    await test.step(`round ${round}`, () => playRound(monkey, round, losesContext));
    if (round === Math.ceil(ROUNDS / 4) - 1) before = await test.step('census', () => takeCensus(monkey, TOUR));
  }
  const model = await dropLevel(monkey, MENAGERIE);
  await test.step('the rest', () => play(monkey, model, Math.max(10, INPUTS - monkey.inputs)));
  await game.idle();
  await expectHeadlessHash(monkey, model);
  await pause(monkey);
  await monkey.choose('Title screen');
  const after = await takeCensus(monkey, TOUR);
  console.log(JSON.stringify({ inputs: monkey.inputs, reached: monkey.reached, before, after }));

  const places = ['play', 'map', 'pause', 'Options', 'editor', 'text pane', 'back from a trial', 'title'];
  const upsets = ['level change', 'resize', 'lost focus', 'lost context'];
  const settings = ['rebinding', 'Low quality', 'Medium quality', 'Auto quality', 'Always Freelook'];
  const rarer = IS_LONG
    ? ['campaign', 'floor 3', 'summary', 'look', 'note', 'travel', 'end', ...settings, ...PAUSE_PAGES, ...TITLE_PAGES]
    : [];
  expect.soft(Object.keys(monkey.reached)).toEqual(expect.arrayContaining([...places, ...upsets, ...rarer]));
  expect.soft(monkey.inputs).toBeGreaterThanOrEqual(INPUTS);
  expect.soft(errors).toEqual([]);
  for (const [name, count] of Object.entries(before.things)) {
    expect.soft(count, name).toBeGreaterThan(0);
    expect.soft(after.things[name], name).toBeLessThanOrEqual(count);
  }
  for (const [name, count] of Object.entries(before.strays))
    expect.soft(after.strays[name], `stray ${name}`).toBeLessThanOrEqual(count);
  for (const [name, size] of Object.entries(before.sizes))
    expect.soft(after.sizes[name], name).toBeLessThanOrEqual(size * (1 + SLACK));
  // Sounds come in behind play, so their number may rise; but none may be held twice.
  for (const [name, count] of Object.entries(after.sounds)) {
    expect.soft(count, name).toBeGreaterThan(0);
    expect.soft(count, name).toBeLessThanOrEqual(soundFiles.size);
  }
});
