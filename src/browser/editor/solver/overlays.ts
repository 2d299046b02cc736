import { computed, effect, signal } from '@preact/signals';
import { CREATURES, type Species } from '../../../core/content/creatures';
import { namesOf } from '../../../core/content/terrain-pack';
import { isHunter } from '../../../core/play/study/hunts';
import type { Build } from '../../../core/sim/kind';
import { INK } from '../../ui/map/pen';
import type { Editor } from '../editor';
import type { Sheet } from '../plan/sheet';
import type { Examiner } from './examiner';
import { paintHunts, paintRoom } from './hunter-paint';
import { Surveyor } from './surveyor';
import { paintTrail } from './trail-paint';

/** With the force of the largest kind of hunter that is no larger. */
function usualBuild(size: number): Build {
  const kinds = (CREATURES as readonly Species[]).filter((kind) => (kind.size ?? 1) <= size);
  return { size, height: size, force: Math.max(...kinds.map(({ force = 0 }) => force)) };
}

/** What the author has asked to see on the plan. Each is worked out only while it is shown. */
export class Overlays {
  readonly showsRoute = signal(true);
  readonly showsHunts = signal(false);
  readonly showsRoom = signal(false);
  /** Without one, the room is that for the hunter that was last selected. */
  readonly size = signal<number | undefined>(2);
  /** The index of the test whose moves are shown in place of the solver's. */
  readonly test = signal<number | undefined>(undefined);
  private readonly level = computed(() => this.editor.document.file.value?.level);
  private readonly surveyor = new Surveyor(() => this.editor.tell('The overlays could not be worked out'));
  readonly survey = this.surveyor.survey;
  /** It stays when another cell is marked, so that walls can be drawn round it. */
  private pointedAt?: Build & { readonly name: string };
  readonly build = computed((): (Build & { readonly name?: string }) | undefined => {
    const [size, level] = [this.size.value, this.level.value];
    if (size !== undefined) return usualBuild(size);
    const cell = level?.grid.cell(...this.editor.focus.value) ?? 0;
    const spawn = level?.creatures.find(
      (each) => isHunter(each) && level.grid.gap(cell, each.at ?? 0, each.size) === 0,
    );
    if (spawn)
      this.pointedAt = { name: namesOf(spawn.kind).title, size: spawn.size, force: spawn.force, height: spawn.height };
    return this.pointedAt;
  });

  constructor(
    private readonly editor: Editor,
    private readonly examiner: Examiner,
  ) {
    editor.overlays.value = [...editor.overlays.value, (sheet) => this.paint(sheet)];
    const { document } = editor;
    document.loads.subscribe(() => {
      this.test.value = undefined;
    });
    effect(() => {
      const [wantsHunting, build] = [this.showsHunts.value, this.showsRoom.value ? this.build.value : undefined];
      const packs = (wantsHunting || build) && document.file.value?.packs;
      this.surveyor.order(packs ? { text: document.text.value, packs, wantsHunting, build } : undefined);
    });
  }

  private paint(sheet: Sheet): void {
    const level = this.level.value;
    if (!level) return;
    const { room, hunting } = this.survey.value;
    if (this.showsRoom.value && room) paintRoom(sheet, room);
    if (this.showsHunts.value && hunting) paintHunts(sheet, hunting);
    const test = this.editor.tab.value === 'Tests' && this.examiner.report.value.checks?.tests[this.test.value ?? -1];
    const win = this.showsRoute.value && this.examiner.win.value;
    if (test)
      paintTrail(
        sheet,
        level.grid,
        test.trail,
        test.faults.length > 0 ? INK.fire : INK.wisp,
        `turn ${test.trail.moves.length}`,
      );
    else if (win) paintTrail(sheet, level.grid, win, INK.exit, `${win.optimal ? 'par' : 'won in'} ${win.moves.length}`);
  }
}
