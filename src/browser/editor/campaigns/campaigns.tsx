import { counted } from '../../../core/content/counted';
import type { CampaignDraft, Draft } from '../../storage/draft-record';
import { Button } from '../controls';
import { useDesk } from '../desk';
import { CampaignSheet } from './campaign-sheet';

export function Campaigns({ onDelete }: { onDelete: (draft: Draft) => void }) {
  const desk = useDesk();
  const { library } = desk.drafting;
  const all = library.campaigns.value;
  const wanted = desk.campaign.value;
  const setWanted = (campaign: CampaignDraft): void => {
    desk.campaign.value = campaign;
  };
  const latest = wanted && library.latest(wanted);
  const shown = latest && !latest.isDeleted ? latest : all[0];
  const add = (): void => setWanted(library.add<CampaignDraft>({ kind: 'campaign', name: 'My campaign', levels: [] }));
  return (
    <div class="campaigns">
      <div class="scroll spines">
        <Button isPrimary onPress={add}>
          New campaign
        </Button>
        {all
          .toSorted((a, b) => a.id.localeCompare(b.id))
          .map((campaign) => (
            <button
              key={campaign.key}
              type="button"
              class="card"
              aria-current={campaign === shown}
              onClick={() => setWanted(campaign)}
            >
              <span>{campaign.name || 'Untitled'}</span>
              <small>{counted(campaign.levels.filter((id) => library.level(id)).length, 'level')}</small>
            </button>
          ))}
      </div>
      {shown ? (
        <CampaignSheet key={shown.id} campaign={shown} onDelete={() => onDelete(shown)} />
      ) : (
        <p class="lead">A campaign is some of your levels, played in order and sent as one.</p>
      )}
    </div>
  );
}
