/** What a frame may cost. */
export interface Quality {
  /** The share of the screen's pixels that is drawn, each way. */
  readonly scale: number;
  /** However large the screen. */
  readonly mostPixels: number;
  /** Multisampling and anisotropic filtering, which cost a GPU little and a software renderer dearly. */
  readonly isSmooth: boolean;
  /** Colour is found at the vertices, so stone has no relief, and models turn coarse sooner. */
  readonly isPlain: boolean;
  /** Stone is cut this many times to a cell and lit at its vertices, to spare a slow renderer. At 0, each pixel is lit. */
  readonly cuts: number;
}

export const QUALITIES = {
  // A 4K screen is drawn at 1440p; the stone has no more detail to show.
  high: { scale: 1, mostPixels: 2560 * 1440, isSmooth: true, isPlain: false, cuts: 0 },
  medium: { scale: 1, mostPixels: 1920 * 1080, isSmooth: false, isPlain: false, cuts: 4 },
  low: { scale: 0.75, mostPixels: 1280 * 720, isSmooth: false, isPlain: true, cuts: 2 },
} as const satisfies Record<string, Quality>;

/** How the player wants the dungeon drawn. */
export interface Picture {
  /** In degrees across a 16:9 picture. */
  readonly fieldOfView: number;
  readonly brightness: number;
  readonly quality: Quality;
}

export const USUAL_PICTURE: Picture = { fieldOfView: 106, brightness: 1, quality: QUALITIES.medium };

export function hasGpu(): boolean {
  const probe = new OffscreenCanvas(1, 1).getContext('webgl2');
  const names = probe?.getExtension('WEBGL_debug_renderer_info');
  const renderer: string = names ? probe?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(renderer);
}
