import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import type { Cue } from '../../core/view/cue';
import { SIGHT_RADIUS } from '../../core/view/sight';
import type { View } from '../../core/view/view';
import { Dungeon } from './dungeon';
import { Head } from './head';
import { arcOf } from './in-view';
import { Kit } from './kit';

/** Degrees: yaw clockwise from north, pitch positive upward. */
export interface Gaze {
  yaw: number;
  pitch: number;
}

const RADIANS = Math.PI / 180;
/** The next cell's floor must show below, and the cells diagonally ahead at each side. */
const LEAST_FOV = { vertical: 74 * RADIANS, horizontal: 100 * RADIANS };
const WIDEST_FOV = 110 * RADIANS;
/** The haze of `light.glsl`, developed. */
const HAZE = new Color4(0.048, 0.06, 0.083, 1);
/** A 4K screen is drawn at 1440p; the stone has no more detail to show. */
const MOST_PIXELS = 2560 * 1440;

/** The engine, the camera and the level in front of it: all that a lost context takes with it. */
export class Stage {
  private readonly engine: Engine;
  private readonly scene: Scene;
  private readonly camera: TargetCamera;
  private readonly kit: Kit;
  private dungeon?: Dungeon;
  private wanted?: View;
  private head = new Head();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    isSmooth: boolean,
  ) {
    this.engine = new Engine(context, isSmooth, { doNotHandleContextLost: true, doNotHandleTouchAction: true });
    this.scene = new Scene(this.engine);
    // Otherwise the scene swallows mouse events.
    this.scene.detachControl();
    canvas.removeAttribute('tabindex');
    this.scene.clearColor = HAZE;
    this.scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
    this.camera = new TargetCamera('eye', Vector3.Zero(), this.scene);
    this.camera.minZ = 0.04;
    this.camera.maxZ = SIGHT_RADIUS * 2;
    this.camera.updateUpVectorFromRotation = true;
    this.kit = new Kit(this.scene, isSmooth);
  }

  get pose(): Gaze & { height: number; roll: number } {
    const { rotation, position } = this.camera;
    const yaw = (((rotation.y / RADIANS) % 360) + 360) % 360;
    return { yaw, pitch: 0 - rotation.x / RADIANS, height: position.y, roll: rotation.z / RADIANS };
  }

  async show(view: View): Promise<void> {
    this.wanted = view;
    await this.kit.load(view.level);
    if (this.wanted !== view) return;
    this.dungeon?.dispose();
    this.dungeon = new Dungeon(this.kit, view);
    this.head = new Head();
    await this.scene.whenReadyAsync();
  }

  draw(gaze: Gaze, cues: readonly Cue[], now: number, motion: number): void {
    const { dungeon, camera, head } = this;
    if (!dungeon) return;
    const { eye } = dungeon.view;
    const aspect = this.fitCanvas();
    const fovForWidth = 2 * Math.atan(Math.tan(LEAST_FOV.horizontal / 2) / aspect);
    head.update(dungeon.view, cues, now, motion);
    camera.fov = Math.min(WIDEST_FOV, Math.max(LEAST_FOV.vertical, fovForWidth));
    camera.position.set(eye.x, head.height, -eye.y);
    camera.rotation.set(-gaze.pitch * RADIANS, gaze.yaw * RADIANS, head.roll * RADIANS);

    // The shaders' clock restarts hourly, before a float grows too coarse for a flame.
    this.kit.shaders.eye.set(eye.x, head.height, eye.y, (now / 1000) % 3600);
    const tilt = (Math.abs(gaze.pitch) + Math.abs(head.roll)) * RADIANS;
    dungeon.compose(arcOf(camera.rotation.y, tilt, camera.fov, aspect), cues, now / 1000);
    this.engine.beginFrame();
    this.scene.render();
    this.engine.endFrame();
  }

  dispose(): void {
    this.wanted = this.dungeon = undefined;
    this.engine.dispose();
  }

  /** Returns the aspect ratio. */
  private fitCanvas(): number {
    const [width, height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    this.engine.setSize(Math.round(width * density), Math.round(height * density));
    return width / height;
  }
}
