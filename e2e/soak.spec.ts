import { readFileSync } from 'node:fs';
import { parseLevel } from '../src/core/formats/level-file';
import { censusOf } from './soak/census';
import { edit, leaveEditor, openEditor, write } from './soak/editing';
import { browse, PAUSE_PAGES, pause, TITLE_PAGES, useMenu } from './soak/menus';
import { Monkey } from './soak/monkey';
import { expectHeadlessHash, play, readMap, SMALL } from './soak/playing';
import { CAMPAIGN } from './support/campaign';
import { drop } from './support/drops';
import { expect, test } from './support/fixtures';
import { modelOf } from './support/model';

const IS_LONG = Boolean(process.env.LOCKSTEP_LONG);
const INPUTS = IS_LONG ? 20_000 : 300;
const ROUNDS = IS_LONG ? 8 : 2;
/** The inputs of one stay in one place. */
const STAY = INPUTS / ROUNDS / (IS_LONG ? 21 : 12);
/** Compiled code, the drafts and what the browser keeps of the last screen may differ by this share. */
const SLACK = 0.1;

const levelAt = (path) => ({ path, level: parseLevel(readFileSync(path, 'utf8')).level });
const MENAGERIE = levelAt('e2e/soak/menagerie.yaml');
/** One of each theme. */
const OTHERS = (IS_LONG ? [0, 14, 24, 38] : []).map((place) => levelAt(`assets/campaign/${CAMPAIGN[place].file}`));

async function dropLevel(monkey, { path, level }) {
  const model = modelOf(level);
  // The new level is known by its hash, so the one in play must not be standing at the same start.
  if ((await monkey.game.read()).hash === model.expected().hash) {
    await monkey.key('Space');
    monkey.note('same start');
  }
  await monkey.act(() => drop(monkey.page, path));
  await monkey.page.waitForFunction(
    (hash) => window.lockstep.ready && window.lockstep.hash === hash,
    model.expected().hash,
  );
  monkey.note('level change');
  return model;
}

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
  if (IS_LONG) await beginCampaign(monkey);
  const pages = shareOf(PAUSE_PAGES, round);
  for (const level of [...(IS_LONG ? shareOf(OTHERS, round) : []), MENAGERIE]) {
    const model = await dropLevel(monkey, level);
    await play(monkey, model, STAY * 2);
    await monkey.resize(SMALL);
    await readMap(monkey, model, STAY);
    await monkey.blur();
    if (losesContext && level === MENAGERIE) await monkey.withoutContext('#view', () => play(monkey, model, 10));
    await useMenu(monkey, model, pages.splice(0, 1), STAY / 2);
    await play(monkey, model, STAY);
  }
  await edit(monkey, MENAGERIE.level, STAY * 3, losesContext);
  for (const name of shareOf(TITLE_PAGES, round)) await browse(monkey, name, STAY / 4);
}

/** The game keeps the art that it has loaded, so each count comes after the same tour of all of it. */
async function takeCensus(monkey) {
  for (const level of [...OTHERS, MENAGERIE]) await dropLevel(monkey, level);
  await monkey.key('KeyH');
  await pause(monkey);
  await openEditor(monkey);
  // The editor keeps its one text pane, whose nodes are those of the text that it last showed.
  await write(monkey, 0);
  await leaveEditor(monkey);
  await monkey.page.setViewportSize(SMALL);
  await monkey.page.locator('#view.lit').waitFor();
  await monkey.game.drawn();
  return censusOf(monkey.page);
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
  await page.addInitScript(() => {
    localStorage['lockstep.options'] = JSON.stringify({ format: 1, quality: 'low' });
  });
  await page.goto('./');
  const monkey = new Monkey(game, Number(process.env.LOCKSTEP_SEED ?? 1));
  await monkey.arrive('title', '.menu.title');

  let before = null;
  for (let round = 0; round < ROUNDS; round++) {
    // A lost context frees all that was drawn with it, so the later rounds have none to hide a leak.
    const losesContext = round < ROUNDS / 2;
    // Outside a step, each call to Playwright searches all the calls before it.
    await test.step(`round ${round}`, () => playRound(monkey, round, losesContext));
    if (round === Math.ceil(ROUNDS / 4) - 1) before = await test.step('census', () => takeCensus(monkey));
  }
  const model = await dropLevel(monkey, MENAGERIE);
  await test.step('the rest', () => play(monkey, model, Math.max(10, INPUTS - monkey.inputs)));
  await game.idle();
  await expectHeadlessHash(monkey, model);
  await pause(monkey);
  await monkey.choose('Title screen');
  const after = await takeCensus(monkey);
  console.log(JSON.stringify({ inputs: monkey.inputs, reached: monkey.reached, before, after }));

  const places = ['play', 'map', 'pause', 'Options', 'editor', 'text pane', 'back from a trial', 'title'];
  const upsets = ['level change', 'resize', 'lost focus', 'lost context'];
  const rarer = IS_LONG ? ['campaign', 'look', 'note', 'end', ...PAUSE_PAGES, ...TITLE_PAGES] : [];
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
