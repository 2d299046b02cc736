import { Page } from './menu';

const CREDITS = [
  ['Icons', 'game-icons.net, by Lorc, Delapouite, Skoll and others. Recoloured, under CC BY 3.0.'],
  [
    'Type',
    'Cinzel by Natanael Gama, and EB Garamond by Georg Duffner and Octavio Pardo, under the SIL Open Font License.',
  ],
  [
    'Engine',
    'Babylon.js (Apache 2.0); CodeMirror, Howler, Preact, Valibot, yaml and others (MIT or ISC). Their licences are in licences.md, beside this page.',
  ],
  ['The rest', 'Stone, creatures and sounds are made by code. Lockstep is free software, under the MIT licence.'],
];

export const Credits = ({ onBack }: { onBack: () => void }) => (
  <Page heading="Credits" class="credits" onBack={onBack}>
    <dl>
      {CREDITS.map(([part, credit]) => (
        <div key={part}>
          <dt>{part}</dt>
          <dd>{credit}</dd>
        </div>
      ))}
    </dl>
  </Page>
);
