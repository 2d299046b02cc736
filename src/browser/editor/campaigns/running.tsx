import type { CampaignDraft, LevelDraft } from '../../storage/draft-record';
import { Button } from '../controls';
import { useDesk } from '../desk';
import { Thumbnail } from '../drafts/thumbnail';
import { standingOf } from './standing';

function Note({ level }: { level: LevelDraft }) {
  const { isFaulty, par } = standingOf(level, useDesk().editor.packs.value);
  if (isFaulty) return <small class="fault">It has problems</small>;
  return par === undefined ? <small>No stored solution</small> : <small class="sound">Par {par}</small>;
}

/** A campaign's levels in their order. One that is deleted keeps its place, should it be restored. */
export function Running({ campaign }: { campaign: CampaignDraft }) {
  const desk = useDesk();
  const { library } = desk.drafting;
  const rows = campaign.levels.flatMap((id, place) => {
    const level = library.level(id);
    const repeats = campaign.levels.slice(0, place).filter((each) => each === id).length;
    return level ? [{ level, place, key: `${id} ${repeats}` }] : [];
  });
  const order = (levels: string[]) => library.change(campaign, { levels });
  const swap = (a: number, b: number) => order(campaign.levels.with(a, campaign.levels[b]).with(b, campaign.levels[a]));
  const edit = (level: LevelDraft): void => {
    desk.drafting.open(level);
    desk.show();
  };
  return (
    <div class="scroll">
      {rows.length === 0 && <p class="lead">It has no levels yet.</p>}
      <ol class="ledger">
        {rows.map(({ level, place, key }, row) => (
          <li key={key}>
            <b class="numeral">{row + 1}</b>
            <Thumbnail text={level.text} />
            <span>{level.name}</span>
            <Note level={level} />
            <Button
              label={`Move ${level.name} earlier`}
              isDisabled={row === 0}
              onPress={() => swap(place, rows[row - 1].place)}
            >
              ↑
            </Button>
            <Button
              label={`Move ${level.name} later`}
              isDisabled={row === rows.length - 1}
              onPress={() => swap(place, rows[row + 1].place)}
            >
              ↓
            </Button>
            <Button label={`Edit ${level.name}`} onPress={() => edit(level)}>
              Edit
            </Button>
            <Button label={`Remove ${level.name}`} onPress={() => order(campaign.levels.toSpliced(place, 1))}>
              Remove
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}
