export interface ControlSettings {
  readonly alwaysFreelook: boolean;
  readonly degreesPerPixel: number;
  /** A mouse or a stick that is pushed away looks down. */
  readonly invertsLook: boolean;
  /** How long a step is shown for; 0 is instant. Turns and glances keep pace with it. */
  readonly stepMs: number;
}

export const DEFAULT_DEGREES_PER_PIXEL = 0.15;
