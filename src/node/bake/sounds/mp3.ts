import { createMp3Encoder } from 'wasm-media-encoders';
import { RATE, type Signal } from './synth/signal';

type Options = Parameters<Awaited<ReturnType<typeof createMp3Encoder>>['configure']>[0];
export type Kilobits = NonNullable<Options['bitrate']>;

/** The rate is constant because the encoder writes no header from which to read the length of a variable one. */
export async function encodeMp3(channels: Signal[], bitrate: Kilobits = 48): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  // MP3 allows its lowest bit rates only at a lower sample rate.
  const outputSampleRate = bitrate < 32 ? 24000 : RATE;
  encoder.configure({ channels: channels.length === 2 ? 2 : 1, sampleRate: RATE, outputSampleRate, bitrate });
  // The encoder reuses the bytes that it returns.
  const body = Buffer.from(encoder.encode(channels));
  return Buffer.concat([body, encoder.finalize()]);
}
