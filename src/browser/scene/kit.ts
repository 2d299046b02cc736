import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import { addedArraysOf } from '../../core/content/added-art';
import type { ThemeName } from '../../core/content/themes';
import type { Guise } from '../../core/sim/guise';
import type { Level, Setting } from '../../core/sim/level';
import { Decals } from './effects/decals';
import { Flare } from './effects/flare';
import { Sprites } from './effects/sprites';
import { TollRow } from './effects/toll-row';
import { ATMOSPHERES } from './light/atmospheres';
import { modelKey } from './models/dye';
import { type LoadedModel, loadModel } from './models/model';
import { modelsOf } from './models/needs';
import { QUALITIES, type Quality } from './picture';
import { Shaders } from './shaders/shaders';
import { AddedSheets } from './terrain/added-sheets';
import { SURFACES } from './terrain/refine';
import { loadSheets, type Sheets } from './terrain/sheets';
import { Slab } from './terrain/slab';
import { Water } from './terrain/water';

/** What a theme's terrain is drawn with. */
export interface Stonework {
  readonly sheets: Sheets;
  readonly material: ShaderMaterial;
  /** For each of `SURFACES`. */
  readonly fine: readonly ShaderMaterial[];
  readonly slab: Slab;
}

/** What outlives a level: materials, textures and models, each loaded when a level first needs it. */
export class Kit {
  readonly shaders: Shaders;
  readonly water: Water;
  readonly decals: Decals;
  readonly sprites: Sprites;
  readonly tolls: TollRow;
  readonly flare: Flare;
  quality: Quality = QUALITIES.medium;
  readonly models = new Map<string, LoadedModel>();
  private readonly themes = new Map<string, Stonework>();
  private readonly added: AddedSheets;
  private addedNames: string[] = [];
  private readonly loading = new Map<string, Promise<void>>();

  constructor(readonly scene: Scene) {
    this.shaders = new Shaders(scene);
    this.flare = new Flare(scene, this.shaders);
    this.added = new AddedSheets(scene);
    this.water = new Water(this.shaders);
    this.decals = new Decals(this.shaders);
    this.sprites = new Sprites(this.shaders);
    this.tolls = new TollRow(scene, this.shaders);
  }

  async load(level: Level): Promise<void> {
    const { setting, creatures } = level;
    const guised = [...new Set(creatures.map(({ kind }) => kind))].filter(({ guise }) => guise);
    await Promise.all([
      this.loadTheme(setting.theme),
      this.added.load(setting),
      this.loadModels([...modelsOf(level)]),
      ...guised.map(({ name, guise }) => this.loadModels([name], guise)),
    ]);
  }

  loadTheme(theme: string): Promise<void> {
    return this.once(`theme ${theme}`, async () => {
      const { shaders } = this;
      const sheets = await loadSheets(this.scene, theme);
      this.themes.set(theme, {
        sheets,
        material: shaders.createStone(theme),
        fine: Object.values(SURFACES).map((surface) => shaders.createStone(theme, [`FINE ${surface}`])),
        slab: new Slab(shaders, theme),
      });
    });
  }

  async loadModels(names: readonly string[], guise?: Guise): Promise<void> {
    const load = async (name: string) =>
      this.models.set(modelKey(name, guise), await loadModel(this.shaders, name, guise));
    await Promise.all(names.map((name) => this.once(modelKey(name, guise), () => load(name))));
  }

  /** Lights everything as a theme does, and paints with it if it has been loaded. */
  useTheme(theme: string): void {
    this.shaders.tint(ATMOSPHERES[theme as ThemeName]);
    this.shaders.share(this.themes.get(theme)?.sheets ?? {});
  }

  /** Paints with the sheets of a loaded level's packs. A level without any keeps the plain shader. */
  usePacks(setting: Setting): void {
    const sheets = this.added.take(setting);
    this.shaders.withdraw(this.addedNames);
    this.shaders.share(sheets);
    this.addedNames = Object.keys(sheets);
    const { material, fine, slab } = this.stonework(setting.theme);
    const count = addedArraysOf(setting).length;
    for (const each of [material, ...fine, slab.material]) each.setDefine('ADDED', count > 0 && `${count}`);
  }

  setQuality(quality: Quality): void {
    this.quality = quality;
    this.shaders.simplify(quality.isPlain);
  }

  stonework(theme: string): Stonework {
    const stonework = this.themes.get(theme);
    if (!stonework) throw new Error(`The ${theme} theme has not been loaded`);
    return stonework;
  }

  flush(): void {
    const slabs = Array.from(this.themes.values(), ({ slab }) => slab);
    for (const part of [...this.models.values(), ...slabs, this.water, this.decals, this.sprites, this.tolls])
      part.flush();
    this.flare.flush();
  }

  /** A load that failed is tried again by the next level that needs it. */
  private once(key: string, load: () => Promise<unknown>): Promise<void> {
    const loading =
      this.loading.get(key) ??
      load().then(
        () => {},
        (error) => {
          this.loading.delete(key);
          throw error;
        },
      );
    this.loading.set(key, loading);
    return loading;
  }
}
