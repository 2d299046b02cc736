import { createDirector } from './app/director';
import { requestedLevel } from './app/level-source';
import { exposeProbe } from './app/probe';
import { linkedRun } from './app/runs/floors';
import { mountInterface } from './ui/interface';

const director = createDirector(document.getElementById('view') as HTMLCanvasElement);
exposeProbe(director);
mountInterface(document.getElementById('interface') as HTMLElement, director);

function begin(): void {
  const request = requestedLevel();
  const run = request ? undefined : linkedRun();
  if (request) director.visit(request);
  else if (run) director.startRun(run);
  else director.showTitle();
}

void director.files.openLink(location.hash).then((isOpen) => isOpen || begin());
