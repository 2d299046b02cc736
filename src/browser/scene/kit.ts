import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import { CREATURES, type Species } from '../../core/content/creatures';
import type { Level } from '../../core/sim/level';
import { MODEL_NAMES } from './assets';
import { Decals } from './effects/decals';
import { Sprites } from './effects/sprites';
import { type LoadedModel, loadModel } from './models/model';
import { Shaders } from './shaders/shaders';
import { loadSheets, type Sheets } from './terrain/sheets';

const BODY_NAMES = (CREATURES as readonly Species[]).flatMap(({ name, parts }) => [name, parts?.species.name]);

/** What outlives a level: materials, textures and models, each loaded when a level first needs it. */
export class Kit {
  readonly shaders: Shaders;
  readonly stone: ShaderMaterial;
  readonly decals: Decals;
  readonly sprites: Sprites;
  readonly models = new Map<string, LoadedModel>();
  private readonly themes = new Map<string, Sheets>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly scene: Scene,
    private readonly isSmooth: boolean,
  ) {
    this.shaders = new Shaders(scene);
    this.stone = this.shaders.create('terrain');
    this.decals = new Decals(this.shaders);
    this.sprites = new Sprites(this.shaders);
  }

  async load({ setting, creatures }: Level): Promise<void> {
    const names = MODEL_NAMES.filter(
      (name) => !BODY_NAMES.includes(name) || creatures.some(({ kind }) => kind.name === name),
    );
    await Promise.all([
      this.once(`theme ${setting.theme}`, async () =>
        this.themes.set(setting.theme, await loadSheets(this.scene, setting.theme, this.isSmooth)),
      ),
      ...Array.from(names, (name) =>
        this.once(name, async () => this.models.set(name, await loadModel(this.shaders, name))),
      ),
    ]);
  }

  /** Paints the terrain in a theme that has been loaded. */
  useTheme(theme: string): void {
    this.shaders.share(this.themes.get(theme) ?? {});
  }

  flush(): void {
    for (const model of this.models.values()) model.flush();
    this.decals.flush();
    this.sprites.flush();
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
