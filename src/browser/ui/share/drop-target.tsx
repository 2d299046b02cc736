import './share.css';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../icons';
import { useShell } from '../shell';
import { droppedFiles } from './dropped-files';
import { fileTaker } from './file-taker';
import type { FileNews } from './seams';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

/** The whole page takes dropped files and pasted links. */
export function DropTarget() {
  const { files } = useShell();
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    // In the capture phase, so that a text pane does not paste the file into itself.
    const options = { signal: listening.signal, capture: true };
    const onFiles = (type: 'dragenter' | 'dragover' | 'drop', act: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!hasFiles(event)) return;
          event.preventDefault();
          event.stopPropagation();
          setOver(type !== 'drop');
          act(event);
        },
        options,
      );
    const dismiss = (): void => {
      files.news.value = undefined;
    };
    onFiles('dragenter', dismiss);
    onFiles('dragover', dismiss);
    onFiles('drop', ({ dataTransfer }) => dataTransfer && void files.open(droppedFiles(dataTransfer)));
    addEventListener(
      'paste',
      ({ target, clipboardData }) => {
        const isTyping = target instanceof Element && target.closest('input[type=text], [contenteditable]');
        if (!isTyping) void files.openLink(clipboardData?.getData('text') ?? '');
      },
      options,
    );
    return () => listening.abort();
  }, [files]);
  const news = files.news.value;
  return (
    <>
      {isOver && (
        // biome-ignore lint/a11y/noStaticElementInteractions: "Open a file" does the same without dragging
        <div class="veil drop-target" onDragLeave={() => setOver(false)}>
          <div class="page framed">
            <Icon name="scroll" class="gilded" />
            <h1>{fileTaker.value ? 'Drop it to edit it' : 'Drop it to open it'}</h1>
            <p class="lead">
              A level, campaign, replay or pack, exported saves, a Sokoban collection or a Moving AI map
            </p>
          </div>
        </div>
      )}
      {news && <News {...news} />}
    </>
  );
}

/** It lies over whatever is going on, and takes no keys from it. */
function News({ heading, text, isFault }: FileNews) {
  const { files } = useShell();
  useEffect(() => {
    const listening = new AbortController();
    const dismiss = (event: KeyboardEvent | PointerEvent): void => {
      const isCopying = event.ctrlKey || event.metaKey || (event.target as Element).closest?.('.file-news');
      if (!isCopying && !(event instanceof KeyboardEvent && event.repeat)) files.news.value = undefined;
    };
    for (const type of ['keydown', 'pointerdown'] as const)
      addEventListener(type, dismiss, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [files]);
  return (
    <div class="file-news framed" role="alert">
      <Icon name={isFault ? 'hazard' : 'tick'} class="gilded" />
      <strong>{heading}</strong>
      <p>{text}</p>
    </div>
  );
}
