const SAMPLES = 4;

/**
 * Smooths edges by drawing off screen. A context's own multisampling is settled when it is made, and could not follow
 * the options. Babylon.js takes the canvas to be bound throughout, and so leaves this binding alone.
 */
export class Multisampler {
  private readonly buffers: WebGLRenderbuffer[] = [];
  private readonly drawn: WebGLFramebuffer;
  /** Samples resolve only into their own format, which the canvas may not have. */
  private readonly resolved: WebGLFramebuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly width: number,
    readonly height: number,
  ) {
    this.drawn = this.bindNewTarget();
    this.attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, SAMPLES);
    this.attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, SAMPLES);
    this.resolved = this.bindNewTarget();
    this.attach(gl.COLOR_ATTACHMENT0, gl.RGBA8, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  around(draw: () => void): void {
    const { gl, drawn, resolved } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, drawn);
    draw();
    this.copy(drawn, resolved);
    this.copy(resolved, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  dispose(): void {
    for (const target of [this.drawn, this.resolved]) this.gl.deleteFramebuffer(target);
    for (const buffer of this.buffers) this.gl.deleteRenderbuffer(buffer);
  }

  private bindNewTarget(): WebGLFramebuffer {
    const target = this.gl.createFramebuffer();
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target);
    return target;
  }

  private attach(point: GLenum, format: GLenum, samples: number): void {
    const { gl } = this;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, this.width, this.height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
    this.buffers.push(buffer);
  }

  private copy(from: WebGLFramebuffer, to: WebGLFramebuffer | null): void {
    const { gl, width, height } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }
}
