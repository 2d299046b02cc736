import { CREATURES } from '../src/core/content/creatures';
import { LORE } from '../src/core/content/lore';
import { allowAudits, expectAccessible } from './support/audit';
import { CAMPAIGN } from './support/campaign';
import { expect, test } from './support/fixtures';
import { DOWN, LEFT, plugInGamepad } from './support/gamepad';
import { button } from './support/roles';

const STALKED = `
name: Stalked
facing: east
map: |
  ....@.
things:
  - { kind: golem, at: [0, 0] }
`;

const unmet = (page) => page.getByRole('img', { name: 'Not yet met' });

test.beforeEach(({ page }) => allowAudits(page));

test('a creature is labelled when first looked at, and then has a page', async ({ game, page }) => {
  const label = page.getByRole('region', { name: 'New creature' });
  await game.openText(STALKED);
  await game.holdMessages();
  await game.drawn();
  await expect(label).toBeHidden();
  await game.tap('KeyE', 'KeyE');
  await expect(label).toContainText(LORE.golem[0]);
  expect(await game.play('e')).toMatchObject({ player: [5, 0] });
  await label.evaluate((element) => element.getAnimations()[0].finish());
  await expect(label).not.toBeAttached();

  await game.tap('Escape');
  await button(page, 'Bestiary').click();
  await expect(button(page, 'Golem')).toBeFocused();
  await expect(page.getByRole('article')).toContainText(LORE.golem.join(' '));
  await expect(page.getByRole('definition')).toHaveText(['3', '1 heart', '1 × 1']);
  await expect(unmet(page)).toHaveCount(CREATURES.length - 1);
  await expect(page.getByText(`1 of ${CREATURES.length} kinds met`)).toBeVisible();
  await expect(page.getByText('Change the line, and it comes on')).toBeVisible();
  await expectAccessible(page);
  await game.tap('Escape');
  await expect(button(page, 'Bestiary')).toBeFocused();
});

test('kinds met in the campaign are stored', async ({ game, page }) => {
  await page.goto('./');
  await button(page, 'New game').click();
  await button(page, 'Skip').click();
  await game.ready();
  await game.play(CAMPAIGN[0].moves);
  await page.reload();
  await button(page, 'Bestiary').click();
  await expect(page.getByRole('article')).toBeVisible();
});

test('the model turns by keys, by gamepad and by dragging', async ({ game, page }) => {
  const press = await plugInGamepad(page);
  await page.addInitScript(() =>
    localStorage.setItem('lockstep.progress', JSON.stringify({ format: 1, met: ['roach', 'chaser', 'dragon'] })),
  );
  await page.goto('./');
  await button(page, 'Bestiary').click();
  await expect(unmet(page)).toHaveCount(CREATURES.length - 2);
  await press(DOWN);
  const model = page.getByRole('img', { name: 'The roach' });
  await expect(model).toHaveAttribute('data-yaw', '25');
  await game.tap('ArrowRight');
  await expect(model).toHaveAttribute('data-yaw', '-5');
  await press(LEFT);
  await expect(model).toHaveAttribute('data-yaw', '25');
  await model.hover();
  const { x, y, width, height } = await model.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 50, y + height / 2);
  await expect.poll(async () => Number(await model.getAttribute('data-yaw'))).toBeGreaterThan(45);
  await expect(button(page, 'Roach')).toHaveAttribute('aria-current', 'true');
  await page.waitForFunction(() =>
    ['step', 'strike'].includes(document.querySelector('.turntable canvas').dataset.clip),
  );
});
