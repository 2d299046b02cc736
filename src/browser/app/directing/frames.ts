import { fetchMenuPages } from '../../ui/menus/later';
import type { Session } from '../session';
import type { Introductions } from './introductions';
import type { Parts } from './parts';

/** Everything that is done once a frame, in its order. */
export function runFrames(parts: Parts, introductions: Introductions, conclude: (session: Session) => void): void {
  const { input, profile, saves, scenes, sound, projector } = parts;

  function frame(stamp: number): void {
    requestAnimationFrame(frame);
    input.poll(stamp);
    const now = input.timeOfFrame(stamp);
    // Turning, seeing and note-taking pass no turn, and are saved from here.
    saves.flush();
    const session = scenes.session.value;
    // A paused picture is not drawn again, which keeps the menu quick on a weak machine.
    if (scenes.screen.value.name === 'paused' && session?.isIdle && !projector.isStale) return;
    const drawn = projector.draw(now, profile.options.value.motion);
    if (drawn) sound.update(drawn.view, drawn.gaze.yaw, drawn.cues, now);
    else if (!session) sound.calm();
    if (session && drawn?.view === session.view) introductions.follow(session, drawn.gaze.yaw);
    if (session && drawn) fetchMenuPages();
    if (session) conclude(session);
  }

  requestAnimationFrame(frame);
}
