import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
// The whole engine would bring loaders and render targets that nothing here uses.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.states';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.stencil';
import '@babylonjs/core/Engines/Extensions/engine.alpha';
import '@babylonjs/core/Engines/Extensions/engine.dynamicBuffer';
import '@babylonjs/core/Engines/Extensions/engine.rawTexture';
import '@babylonjs/core/Engines/Extensions/engine.uniformBuffer';
import { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Scene } from '@babylonjs/core/scene';
import type { Gaze } from '../../core/sim/direction';
import { type Position, SIGHT_RADIUS } from '../../core/view/sight';
import { filterSheets } from './filtering';
import { Kit } from './kit';
import { Multisampler } from './multisampler';
import type { Picture, Quality } from './picture';

/** Walls have corners level with a cell's centre, and the software renderer can drop a face with one in the eye's plane. */
const OFF_CENTRE = { x: 0.0031, y: 0.0017 };

export const RADIANS = Math.PI / 180;

export interface CameraPose extends Gaze {
  height: number;
  roll: number;
}

/** Babylon.js on one canvas, with a camera and a kit. */
export class Renderer {
  readonly scene: Scene;
  readonly kit: Kit;
  /** A shader is being built anew. Meanwhile the canvas keeps its last frame. */
  isCompiling = false;
  private multisampler?: Multisampler;
  private readonly engine: Engine;
  private readonly camera: TargetCamera;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly context: WebGL2RenderingContext,
    private quality: Quality,
    background: Color4,
  ) {
    const tabIndex = canvas.getAttribute('tabindex');
    this.engine = new Engine(context, false, { doNotHandleContextLost: true, doNotHandleTouchAction: true });
    this.scene = new Scene(this.engine);
    // Otherwise the scene swallows mouse events.
    this.scene.detachControl();
    if (tabIndex === null) canvas.removeAttribute('tabindex');
    else canvas.setAttribute('tabindex', tabIndex);
    this.scene.clearColor = background;
    this.scene.skipFrustumClipping = true;
    this.scene.setRenderingOrder(0, (a, b) => a.getMesh().alphaIndex - b.getMesh().alphaIndex);
    this.camera = new TargetCamera('eye', Vector3.Zero(), this.scene);
    this.camera.minZ = 0.04;
    this.camera.maxZ = SIGHT_RADIUS * 2;
    this.camera.updateUpVectorFromRotation = true;
    this.kit = new Kit(this.scene);
  }

  configure({ brightness, quality }: Picture): void {
    // The screen's gamma takes the root again.
    this.kit.shaders.grade.x = brightness ** 2;
    this.isCompiling ||= quality.isPlain !== this.quality.isPlain;
    this.kit.setQuality(quality);
    this.quality = quality;
  }

  get pose(): CameraPose {
    const { rotation, position } = this.camera;
    const yaw = (((rotation.y / RADIANS) % 360) + 360) % 360;
    return { yaw, pitch: 0 - rotation.x / RADIANS, height: position.y, roll: rotation.z / RADIANS };
  }

  /** Follows the canvas's CSS size, and returns the aspect ratio. */
  fitCanvas(): number {
    const [width, height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    const { scale, mostPixels } = this.quality;
    const density = Math.min(devicePixelRatio * scale, Math.sqrt(mostPixels / (width * height)));
    this.isCompiling &&= !this.scene.isReady();
    // A change of size would wipe the frame that is being kept.
    if (!this.isCompiling) this.engine.setSize(Math.round(width * density), Math.round(height * density));
    return width / height;
  }

  /** Draws what has been handed to the kit. `fov` is vertical, in radians. */
  render({ x, y }: Position, { yaw, pitch, height, roll }: CameraPose, fov: number, now: number): void {
    const { camera, kit, engine } = this;
    camera.fov = fov;
    camera.position.set(x + OFF_CENTRE.x, height, -y - OFF_CENTRE.y);
    camera.rotation.set(-pitch * RADIANS, yaw * RADIANS, roll * RADIANS);
    // The shaders' clock restarts hourly, before a float grows too coarse for a flame.
    kit.shaders.eye.set(x, height, y, (now / 1000) % 3600);
    kit.flush();
    if (this.isCompiling) return;
    filterSheets(this.scene, this.quality);
    engine.beginFrame();
    this.fitMultisampler();
    if (this.multisampler) this.multisampler.around(() => this.scene.render());
    else this.scene.render();
    engine.endFrame();
  }

  dispose(): void {
    this.multisampler?.dispose();
    this.engine.dispose();
  }

  private fitMultisampler(): void {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.context;
    const { multisampler, quality } = this;
    if (quality.isSmooth && multisampler?.width === width && multisampler.height === height) return;
    multisampler?.dispose();
    this.multisampler = quality.isSmooth ? new Multisampler(this.context, width, height) : undefined;
  }
}
