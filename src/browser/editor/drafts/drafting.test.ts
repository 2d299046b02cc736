import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RUNS } from '../../../core/sim/testing/arbitrary-level';
import { sortOut } from '../../storage/draft-record';
import { LevelDocument } from '../document';
import { Drafting } from './drafting';

const FIXTURE = JSON.parse(readFileSync('e2e/fixtures/drafts-format-1.json', 'utf8'));

class MemoryDrawer {
  isFull = false;
  constructor(records = []) {
    this.records = new Map(records.map((record) => [record.key, record]));
  }
  async list() {
    const sorted = sortOut([...this.records.values()]);
    for (const key of sorted.spent) this.records.delete(key);
    return sorted;
  }
  async put(draft) {
    if (this.isFull) throw new Error('full');
    this.records.set(draft.key, draft);
  }
  async remove(key) {
    this.records.delete(key);
  }
  async lastOpened() {
    return this.opened;
  }
  async noteOpened(id) {
    this.opened = id;
  }
}

async function openTab(drawer) {
  const document = new LevelDocument('name: Starter');
  const drafting = new Drafting(document, drawer);
  await drafting.resume();
  return { document, drafting, library: drafting.library };
}
const storedTexts = async (drawer) =>
  (await drawer.list()).drafts.flatMap(({ text, isDeleted }) => (isDeleted ? [] : text)).sort();
const settled = () => new Promise(setImmediate);

test('each edit is handed to the store at once, valid or not, and is there next time', async () => {
  const drawer = new MemoryDrawer();
  const { document } = await openTab(drawer);
  expect(drawer.records.size).toBe(0);
  document.replace('name: Mine\nmap: [');
  expect([...drawer.records.values()]).toMatchObject([{ name: 'Mine', text: 'name: Mine\nmap: [' }]);
  expect((await openTab(drawer)).document.text.value).toBe('name: Mine\nmap: [');
});

test('two tabs that edit one draft both keep their work, and an idle one catches up', async () => {
  const drawer = new MemoryDrawer();
  const first = await openTab(drawer);
  first.document.replace('a');
  const [second, idle] = [await openTab(drawer), await openTab(drawer)];
  second.document.replace('b');
  await idle.drafting.catchUp();
  expect([idle.document.text.value, await storedTexts(drawer)]).toEqual(['b', ['b']]);
  first.document.replace('c');
  expect(await storedTexts(drawer)).toEqual(['b', 'c']);
});

test('whatever tabs do, the last text that each wrote is stored unless another tab has edited on from it', async () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom('edit', 'edit', 'catchUp', 'reload')), { maxLength: 14 });
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const drawer = new MemoryDrawer();
      const tabs = [await openTab(drawer), await openTab(drawer), await openTab(drawer)];
      const tips = new Set();
      for (const [serial, [at, deed]] of all.entries()) {
        const { document, drafting } = tabs[at];
        if (deed === 'reload') tabs[at] = await openTab(drawer);
        else if (deed === 'catchUp') await drafting.catchUp();
        else {
          tips.delete(document.text.value);
          tips.add(`edit ${serial}`);
          document.replace(`edit ${serial}`);
        }
        await settled();
      }
      expect(await storedTexts(drawer)).toEqual([...tips].sort());
    }),
    RUNS,
  );
});

test('what a full store refuses is told, kept, and stored once there is room', async () => {
  const drawer = new MemoryDrawer();
  const { document, drafting, library } = await openTab(drawer);
  document.replace('a');
  drawer.isFull = true;
  document.replace('b');
  drafting.open(drafting.add('c'));
  await drafting.catchUp();
  await settled();
  expect([library.refused.value.size, library.levels.value.map(({ text }) => text).sort()]).toEqual([2, ['b', 'c']]);
  drawer.isFull = false;
  document.replace('d');
  await settled();
  expect([library.refused.value.size, await storedTexts(drawer)]).toEqual([0, ['b', 'd']]);
});

test('opening makes a draft beside the others, once', async () => {
  const drawer = new MemoryDrawer();
  const { document, drafting } = await openTab(drawer);
  document.replace('name: A\nhearts: 1\n');
  for (const text of ['name: A\n', '\ufeffname: A\r\n']) drafting.open(drafting.adopt(text));
  expect(await storedTexts(drawer)).toEqual(['name: A\n', 'name: A\nhearts: 1\n']);
});

test('a deleted draft can be restored by a later visit, and an erased one stays gone', async () => {
  const drawer = new MemoryDrawer();
  (await openTab(drawer)).document.replace('a');
  const second = await openTab(drawer);
  second.drafting.remove(second.drafting.current.value);
  expect(second.document.text.value).not.toBe('a');
  const third = await openTab(drawer);
  third.drafting.restore(third.library.deleted.value[0]);
  expect(await storedTexts(drawer)).toEqual(['a']);
  const fourth = await openTab(drawer);
  await fourth.library.destroy(fourth.drafting.remove(fourth.drafting.current.value));
  expect(drawer.records.size).toBe(0);
});

test('drafts of format 1 open whole, and records that cannot be read are left alone', async () => {
  const strange = [
    { key: 'newer', format: 2 },
    { ...FIXTURE[0], key: 'damaged', text: 7 },
  ];
  const drawer = new MemoryDrawer([...FIXTURE, ...strange]);
  const { document, library } = await openTab(drawer);
  expect(document.text.value).toBe(FIXTURE[1].text);
  expect(library.campaigns.value[0].levels.map((id) => library.level(id).name)).toEqual(['The long way', 'Half typed']);
  expect(library.deleted.value.map(({ name }) => name)).toEqual(['Thrown out']);
  expect(library.unreadable.value).toBe(2);
  expect([...drawer.records.values()]).toEqual([...FIXTURE.slice(1), ...strange]);
});
