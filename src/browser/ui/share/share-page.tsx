import { PackNeeds } from '../packs/pack-needs';
import './share.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { fileNameOf, sharedKindOf } from '../../../core/formats/sharing/file-kind';
import { MAX_LINK, printFragment } from '../../../core/formats/sharing/link';
import { copyText } from '../clipboard';
import { downloadFile } from '../download';
import { Choice, Page } from '../menus/menu';
import { Message } from '../menus/message';
import { Picker } from '../menus/picker';

/** Something to send to a friend. */
export interface Offer {
  /** Its tab, if there are several. */
  readonly label: string;
  readonly name: string;
  /** Of a level, campaign or replay file. */
  readonly text: string;
}

const LEADS = {
  level: 'The link holds the whole level. Whoever opens it plays from the start.',
  replay: 'The link holds the level and every step. Whoever opens it watches you, and can then try it.',
  campaign: 'The link holds every level. Whoever opens it starts at the first.',
};
const THIS_MACHINE = /^(localhost|127\.0\.0\.1|\[::1\])$/;
const characters = (count: number): string => `${count.toLocaleString('en')} characters`;

interface SharePageProps {
  offers: readonly Offer[];
  onBack: () => void;
  /** The link is copied unasked, and again if it changes. */
  copiesAtOnce?: boolean;
  /** Goes above the link. */
  children?: ComponentChildren;
}

/** A link to copy and a file to save. It goes inside a `.veil`. */
export function SharePage({ offers, onBack, copiesAtOnce, children }: SharePageProps) {
  const [label, setLabel] = useState(offers[0].label);
  const [message, setMessage] = useState('');
  const { name, text } = offers.find((offer) => offer.label === label) ?? offers[0];
  const [kind, fragment] = useMemo(() => [sharedKindOf(text), printFragment(text)] as const, [text]);
  const link = fragment && location.origin + location.pathname + fragment;
  useLayoutEffect(() => {
    if (copiesAtOnce && link) void copyText(link).then(setMessage);
  }, [copiesAtOnce, link]);
  const save = (): void => {
    const file = fileNameOf(kind, name);
    downloadFile(file, text);
    setMessage(`Look for ${file} among your downloads. Dropped on the game, it opens.`);
  };
  const pick = (picked: string): void => {
    setLabel(picked);
    setMessage('');
  };
  return (
    <Page heading="Share" class="share" onBack={onBack}>
      {offers.length > 1 && (
        <Picker
          label="What to share"
          choices={offers.map((each) => each.label)}
          value={label}
          describe={String}
          onPick={pick}
        />
      )}
      <p class="lead">
        {link
          ? LEADS[kind]
          : `This ${kind} is too long for a link, which holds ${characters(MAX_LINK)}. Send it as a file.`}
      </p>
      {children}
      {link && (
        <>
          <textarea
            class="to-copy"
            readOnly
            aria-label="Link"
            rows={4}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p class="aside">
            {characters(link.length)}.{' '}
            {THIS_MACHINE.test(location.hostname) &&
              'It names this machine, so a friend should paste it into their own copy of the game.'}
          </p>
        </>
      )}
      <PackNeeds text={text} />
      <div class="row">
        {link && (
          <Choice isFirst onChoose={() => void copyText(link).then(setMessage)}>
            Copy the link
          </Choice>
        )}
        <Choice isFirst={!link} onChoose={save}>
          Save as a file
        </Choice>
      </div>
      <Message text={message} />
    </Page>
  );
}
