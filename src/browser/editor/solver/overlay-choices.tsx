import { MAX_SIZE } from '../../../core/sim/kind';
import { CommandKey } from '../command-key';
import { Button } from '../controls';
import { useDesk } from '../desk';

const SIZES = Array.from({ length: MAX_SIZE - 1 }, (_, index) => index + 2);

function Hunts() {
  const { hunting } = useDesk().overlays.survey.value;
  if (!hunting) return null;
  if (hunting.hunters === 0) return <p class="lead">No chaser, hulk, colossus or warden is in range.</p>;
  return (
    <p class="lead">
      Hunters with a way to the start: {hunting.arrivals} of {hunting.hunters}. A cross is where one is stopped, and a
      sleeper’s way is dashed.
    </p>
  );
}

function Room() {
  const { size, build } = useDesk().overlays;
  const body = build.value;
  const choose = (chosen?: number) => (): void => {
    size.value = chosen;
  };
  return (
    <>
      <div class="strip">
        {SIZES.map((each) => (
          <Button key={each} label={`Size ${each}`} isOn={size.value === each} onPress={choose(each)}>
            {each}
          </Button>
        ))}
        <Button isOn={size.value === undefined} onPress={choose()}>
          Selected
        </Button>
      </div>
      <p class="lead">
        {body
          ? `${body.name ? `This ${body.name}` : 'A body'} of size ${body.size} and force ${body.force} fits on the blue, and on the amber by smashing.`
          : 'Select a hunter on the plan.'}
      </p>
    </>
  );
}

export function OverlayChoices() {
  const { showsHunts, showsRoom } = useDesk().overlays;
  return (
    <section>
      <h2>On the plan</h2>
      <div class="strip">
        <CommandKey of="showRoute">Solution</CommandKey>
        <CommandKey of="showHunts">Hunters’ routes</CommandKey>
        <CommandKey of="showRoom">Where a body fits</CommandKey>
      </div>
      {showsHunts.value && <Hunts />}
      {showsRoom.value && <Room />}
    </section>
  );
}
