import { withSolution } from '../../../core/editing/entries';
import { SharePage } from '../../ui/share/share-page';
import { Modal } from '../controls';
import { useDesk } from '../desk';
import { verdictOf } from '../solver/verdict';

interface SharingProps {
  name: string;
  text: string;
  /** Said if there is no warning. */
  assurance: string;
  warning?: string;
  onBack: () => void;
}

export const Sharing = ({ name, text, assurance, warning, onBack }: SharingProps) => (
  <Modal label="Share" class="bare" onClose={onBack}>
    <SharePage offers={[{ label: name, name, text }]} onBack={onBack} copiesAtOnce>
      <p role="status" class={warning ? 'fault' : 'sound'}>
        {warning ?? assurance}
      </p>
    </SharePage>
  </Modal>
);

/** The level goes with the best solution that is known, so that a friend is told a true par or none. */
export function LevelSharing() {
  const desk = useDesk();
  const { editor, examiner, drafting } = desk;
  const { checks, proof } = examiner.report.value;
  const win = examiner.win.value;
  const isStale = checks !== undefined && examiner.isSolutionStale.value;
  const written = editor.document.text.value;
  const text = examiner.betterWin.value || isStale ? withSolution(written, win?.moves) : written;
  const doubt =
    proof?.status === 'unwinnable'
      ? `Take care: ${proof.reason}.`
      : `Not proved: ${proof ? 'no way to win has been found' : 'the solver is still looking'}.`;
  return (
    <Sharing
      name={drafting.current.value.name}
      text={text}
      assurance={`Proved. ${verdictOf(desk).detail}`}
      warning={win ? undefined : doubt}
      onBack={() => desk.show()}
    />
  );
}
