import { useEffect, useState } from 'preact/hooks';
import { MAX_CAMPAIGN_INTRO, MAX_CAMPAIGN_NAME, printCampaign } from '../../../core/formats/sharing/campaign-file';
import { fileNameOf } from '../../../core/formats/sharing/file-kind';
import type { CampaignDraft, LevelDraft } from '../../storage/draft-record';
import { downloadFile } from '../../ui/download';
import { Button } from '../controls';
import { useDesk } from '../desk';
import { Gallery } from '../drafts/gallery';
import type { Content } from '../drafts/library';
import { Sharing } from '../files/sharing';
import { Running } from './running';
import { standingOf } from './standing';

function warningOf(unproved: readonly LevelDraft[]): string | undefined {
  if (unproved.length === 0) return undefined;
  return `Not proved: “${unproved[0].name}”${unproved.length > 1 ? ` and ${unproved.length - 1} more have` : ' has'} no stored solution that wins.`;
}

/** Closing the campaign stops the search. */
function Prove({ unproved, isUnfit }: { unproved: readonly LevelDraft[]; isUnfit: boolean }) {
  const { prover } = useDesk();
  useEffect(() => () => prover.prove([]), [prover]);
  const left = prover.waiting.value.length;
  return (
    <Button
      isDisabled={left === 0 && (isUnfit || unproved.length === 0)}
      onPress={() => prover.prove(left > 0 ? [] : unproved)}
    >
      {left > 0 ? `Stop proving: ${left} left` : 'Prove all'}
    </Button>
  );
}

export function CampaignSheet({ campaign, onDelete }: { campaign: CampaignDraft; onDelete: () => void }) {
  const desk = useDesk();
  const { shell, packs } = desk.editor;
  const { library } = desk.drafting;
  const [isAdding, setAdding] = useState(campaign.levels.length === 0);
  const change = (changes: Partial<Content<CampaignDraft>>) => library.change(campaign, changes);
  const levels = campaign.levels.flatMap((id) => library.level(id) ?? []);
  const name = campaign.name.trim() || 'Untitled';
  const print = (): string =>
    printCampaign(
      name,
      levels.map(({ text }) => text),
      campaign.intro,
    );
  const faulty = levels.find((level) => standingOf(level, packs.value).isFaulty);
  const unproved = levels.filter((level) => standingOf(level, packs.value).par === undefined);
  const isUnfit = levels.length === 0 || faulty !== undefined;
  const toggle = ({ id }: LevelDraft) =>
    change({
      levels: campaign.levels.includes(id) ? campaign.levels.filter((each) => each !== id) : [...campaign.levels, id],
    });
  const placeOf = (level: LevelDraft): number => levels.indexOf(level) + 1;
  const [isSharing, setSharing] = useState(false);
  return (
    <div class="roster">
      {isSharing && (
        <Sharing
          name={name}
          text={print()}
          warning={warningOf(unproved)}
          assurance="Every level is proved."
          onBack={() => setSharing(false)}
        />
      )}
      <div class="strip">
        <input
          type="text"
          aria-label="The campaign’s name"
          placeholder="Name"
          maxLength={MAX_CAMPAIGN_NAME}
          value={campaign.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <input
          type="text"
          class="grows"
          aria-label="A line of introduction"
          placeholder="A line of introduction"
          maxLength={MAX_CAMPAIGN_INTRO}
          value={campaign.intro ?? ''}
          onInput={(event) => change({ intro: event.currentTarget.value })}
        />
      </div>
      {isAdding ? (
        <Gallery
          items={library.levels.value.filter((level) => library.level(level.id) === level)}
          onChoose={toggle}
          isCurrent={(level) => placeOf(level) > 0}
          noteOf={(level) => (placeOf(level) > 0 ? `Level ${placeOf(level)}` : 'Not in it')}
        >
          <p class="lead">Choose its levels, in the order of play.</p>
        </Gallery>
      ) : (
        <Running campaign={campaign} />
      )}
      <div class="strip">
        <Button onPress={() => setAdding(!isAdding)}>{isAdding ? 'Order the levels' : 'Choose levels'}</Button>
        <Button onPress={onDelete}>Delete campaign</Button>
        <p class="fault grows">{faulty && `Mend “${faulty.name}” first.`}</p>
        <Prove unproved={unproved} isUnfit={isUnfit} />
        <Button isDisabled={levels.length === 0} onPress={() => downloadFile(fileNameOf('campaign', name), print())}>
          Save
        </Button>
        <Button isDisabled={isUnfit} onPress={() => setSharing(true)}>
          Share
        </Button>
        <Button isPrimary isDisabled={isUnfit} onPress={() => shell.tryCampaign(print())}>
          Play
        </Button>
      </div>
    </div>
  );
}
