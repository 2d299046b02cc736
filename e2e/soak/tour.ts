import { verdict } from '../support/desk';
import { expect } from '../support/fixtures';
import { PlanPage } from '../support/plan';
import { censusOf, untilCollected } from './census';
import { leaveEditor, openEditor, showText } from './editing';
import { CLOSET, dropLevel } from './levels';
import { pause } from './menus';
import type { Monkey } from './monkey';
import { SMALL } from './playing';

/**
 * From the title and back. The game keeps the art that it has loaded, so each count comes after the same tour of all
 * of it. Whatever the tour sets going is waited for, as a count of work half done would depend on the machine.
 */
export async function takeCensus(monkey: Monkey, levels) {
  const { page } = monkey;
  for (const level of [...levels, CLOSET]) await dropLevel(monkey, level);
  await monkey.key('KeyH');
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('1 turn');
  await pause(monkey);
  await openEditor(monkey);
  // The overlays' worker is started by their first use, which chance might leave until later.
  for (const code of ['KeyM', 'KeyM']) await monkey.key(code);
  // The editor keeps its one text pane, whose nodes are those of the text that it last showed.
  await showText(monkey);
  await monkey.act(() => new PlanPage(page).turnCamera());
  await expect(page.getByRole('region', { name: 'Live view' })).toContainText(
    CLOSET.level.grid.point(CLOSET.level.start).join(', '),
  );
  await expect(verdict(page)).toHaveText('Par 1');
  await untilCollected(page, '.editor', () => leaveEditor(monkey));
  await page.setViewportSize(SMALL);
  await page.locator('#view.lit').waitFor();
  await monkey.game.drawn();
  return censusOf(page);
}
