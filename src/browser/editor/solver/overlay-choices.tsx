import type { Signal } from '@preact/signals';
import { MAX_SIZE } from '../../../core/sim/kind';
import { Button } from '../controls';
import { useDesk } from '../desk';

const SIZES = Array.from({ length: MAX_SIZE - 1 }, (_, index) => index + 2);

function Toggle({ of, children }: { of: Signal<boolean>; children: string }) {
  const flip = (): void => {
    of.value = !of.value;
  };
  return (
    <Button isOn={of.value} onPress={flip}>
      {children}
    </Button>
  );
}

function Hunts() {
  const hunts = useDesk().overlays.hunts.value;
  if (hunts.length === 0) return <p class="lead">No chaser, hulk, colossus or warden is in range.</p>;
  return (
    <p class="lead">
      Hunters with a way to the start: {hunts.filter(({ arrives }) => arrives).length} of {hunts.length}. A cross is
      where one is stopped, and a sleeper’s way is dashed.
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
          At cursor
        </Button>
      </div>
      <p class="lead">
        {body
          ? `${body.name ? `This ${body.name}` : 'A body'} of size ${body.size} and force ${body.force} fits on the blue, and on the amber by smashing.`
          : 'Put the plan’s cursor on a hunter.'}
      </p>
    </>
  );
}

export function OverlayChoices() {
  const { showsRoute, showsHunts, showsRoom } = useDesk().overlays;
  return (
    <section>
      <h2>On the plan</h2>
      <div class="strip">
        <Toggle of={showsRoute}>Solution</Toggle>
        <Toggle of={showsHunts}>Hunters’ routes</Toggle>
        <Toggle of={showsRoom}>Where a body fits</Toggle>
      </div>
      {showsHunts.value && <Hunts />}
      {showsRoom.value && <Room />}
    </section>
  );
}
