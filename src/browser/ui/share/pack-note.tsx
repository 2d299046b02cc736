import { useEffect, useMemo } from 'preact/hooks';
import { packNamesIn } from '../../../core/formats/sharing/levels-in';
import { useShell } from '../shell';

const LIST = new Intl.ListFormat('en');

/** Neither a link nor a file carries a pack, so a friend needs those that do not come with the game. */
export function PackNote({ text }: { text: string }) {
  const { packs } = useShell();
  const names = useMemo(() => packNamesIn(text), [text]);
  useEffect(() => {
    if (names.length > 0) void packs.refresh();
  }, [packs, names]);
  const own = names.filter((name) => !packs.listings.value.some((each) => each.name === name && !each.isInstalled));
  if (own.length === 0) return null;
  return (
    <p class="gilded">
      It needs the {own.length === 1 ? 'pack' : 'packs'} {LIST.format(own)}, which you must send as well.
    </p>
  );
}
