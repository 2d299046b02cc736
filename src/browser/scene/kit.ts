import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import type { Level } from '../../core/sim/level';
import { Decals } from './effects/decals';
import { Flare } from './effects/flare';
import { Sprites } from './effects/sprites';
import { type LoadedModel, loadModel } from './models/model';
import { modelsOf } from './models/needs';
import { Shaders } from './shaders/shaders';
import { loadSheets, type Sheets } from './terrain/sheets';
import { Slab } from './terrain/slab';
import { Water } from './terrain/water';

/** What outlives a level: materials, textures and models, each loaded when a level first needs it. */
export class Kit {
  readonly shaders: Shaders;
  readonly stone: ShaderMaterial;
  readonly slab: Slab;
  readonly water: Water;
  readonly decals: Decals;
  readonly sprites: Sprites;
  readonly flare = new Flare();
  readonly models = new Map<string, LoadedModel>();
  private readonly themes = new Map<string, Sheets>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly scene: Scene,
    private readonly isSmooth: boolean,
  ) {
    this.shaders = new Shaders(scene);
    this.stone = this.shaders.create('terrain');
    this.slab = new Slab(this.shaders);
    this.water = new Water(this.shaders);
    this.decals = new Decals(this.shaders);
    this.sprites = new Sprites(this.shaders);
  }

  async load(level: Level): Promise<void> {
    await Promise.all([this.loadTheme(level.setting.theme), this.loadModels([...modelsOf(level)])]);
  }

  loadTheme(theme: string): Promise<void> {
    return this.once(`theme ${theme}`, async () =>
      this.themes.set(theme, await loadSheets(this.scene, theme, this.isSmooth)),
    );
  }

  async loadModels(names: readonly string[]): Promise<void> {
    const load = async (name: string) => this.models.set(name, await loadModel(this.shaders, name));
    await Promise.all(names.map((name) => this.once(name, () => load(name))));
  }

  /** Paints the terrain in a theme that has been loaded. */
  useTheme(theme: string): void {
    this.shaders.share(this.themes.get(theme) ?? {});
  }

  flush(): void {
    for (const part of [...this.models.values(), this.slab, this.water, this.decals, this.sprites]) part.flush();
    this.flare.flush(this.shaders);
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
