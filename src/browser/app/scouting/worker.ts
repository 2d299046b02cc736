import { parseLevel } from '../../../core/formats/level-file';
import { Mirror } from '../../../core/view/foresight/scout';
import type { Reply, Request } from './messages';

let mirror: Mirror;
let serial = 0;
let isWorking = false;

/** Each trial is a task of its own, so that a newer errand is heard between them. A timer would add 4 ms to each. */
const { port1: due, port2: queue } = new MessageChannel();
due.onmessage = () => {
  const report = mirror.next();
  isWorking = report !== undefined;
  if (!report) return;
  postMessage({ ...report, serial } satisfies Reply);
  queue.postMessage(null);
};

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if (data.start) mirror = new Mirror(parseLevel(data.start.text, data.start.packs).level, data.start.words);
  mirror.take(data);
  serial = data.serial;
  if (!isWorking) queue.postMessage(null);
  isWorking = true;
});
