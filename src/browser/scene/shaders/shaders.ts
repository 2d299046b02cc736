import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { ThemeName } from '../../../core/content/themes';
import { ATMOSPHERES, type Atmosphere } from '../light/atmospheres';

const SOURCES = import.meta.glob<string>('./*.glsl', { eager: true, query: '?raw', import: 'default' });

/** A part that is used twice comes in once. The part called `theme` is the one given. */
function sourceOf(name: string, theme: string, used = new Set<string>()): string {
  if (used.has(name)) return '';
  used.add(name);
  const source = SOURCES[`./${name === 'theme' ? theme : name}.glsl`];
  return source.replace(/^#pragma use ([\w-]+)$/gm, (_, part: string) => sourceOf(part, theme, used));
}

const declared = (source: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(source.matchAll(pattern), (match) => match[1])),
];

/** Makes the materials, and keeps the values that they all read. */
export class Shaders {
  /** The eye's x, height and y, and the time in seconds. */
  readonly eye = new Vector4();
  /** The one live light: its x, height, y and strength, and its colour. */
  readonly flare = new Vector4();
  readonly flareTint = new Vector4();
  /** In x, how much the player has brightened the picture. */
  readonly grade = new Vector4(1);
  private readonly tints = {
    torchTint: new Vector4(),
    skyTint: new Vector4(),
    gloomTint: new Vector4(),
    hazeTint: new Vector4(),
  };
  private readonly materials: ShaderMaterial[] = [];
  private readonly simplifiable: ShaderMaterial[] = [];
  private isPlain = false;
  private shared: Record<string, BaseTexture> = {};

  constructor(private readonly scene: Scene) {}

  /** A material from `NAME.vertex.glsl` and `NAME.fragment.glsl`, or another's fragment shader. */
  create(name: string, fragment = name, defines: string[] = [], theme = ''): ShaderMaterial {
    const [vertexSource, fragmentSource] = [sourceOf(`${name}.vertex`, theme), sourceOf(`${fragment}.fragment`, theme)];
    const source = vertexSource + fragmentSource;
    const material = new ShaderMaterial(
      name,
      this.scene,
      { vertexSource, fragmentSource, spectorName: name },
      {
        defines,
        attributes: declared(source, /^attribute \w+ (\w+);/gm),
        uniforms: declared(source, /^uniform (?:mat|vec)\d (\w+);/gm),
        samplers: declared(source, /^uniform \w+ sampler\w+ (\w+);/gm),
      },
    );
    material.sideOrientation = ShaderMaterial.ClockWiseSideOrientation;
    for (const uniform of ['eye', 'flare', 'flareTint', 'grade'] as const) material.setVector4(uniform, this[uniform]);
    for (const [uniform, tint] of Object.entries(this.tints)) material.setVector4(uniform, tint);
    this.materials.push(material);
    if (source.includes('PLAIN')) this.simplifiable.push(material.setDefine('PLAIN', this.isPlain));
    this.share({});
    return material;
  }

  /** A material for a theme's terrain. */
  createStone(theme: string, defines: string[] = []): ShaderMaterial {
    const tints = Object.entries(ATMOSPHERES[theme as ThemeName]).map(([name, tint]) => `${name} vec3(${tint})`);
    return this.create('terrain', 'terrain', [...defines, ...tints], theme);
  }

  /** Chooses the plain form of every shader that has one, now and later. */
  simplify(isPlain: boolean): void {
    this.isPlain = isPlain;
    for (const material of this.simplifiable) material.setDefine('PLAIN', isPlain);
  }

  tint(atmosphere: Atmosphere): void {
    for (const [uniform, tint] of Object.entries(this.tints)) tint.set(...atmosphere[uniform as keyof Atmosphere], 0);
  }

  /** Takes back shared textures. A material that held a disposed one would never be ready. */
  withdraw(names: readonly string[]): void {
    for (const name of names) {
      delete this.shared[name];
      for (const material of this.materials) material.removeTexture(name);
    }
  }

  /** Gives textures to every material, now and later, that names them. */
  share(textures: Record<string, BaseTexture>): void {
    this.shared = { ...this.shared, ...textures };
    for (const material of this.materials) {
      for (const [name, texture] of Object.entries(this.shared)) {
        if (material.options.samplers.includes(name)) material.setTexture(name, texture);
      }
    }
  }
}
