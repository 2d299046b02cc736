import { Director } from './app/director';
import { requestedLevel } from './app/level-source';
import { exposeProbe } from './app/probe';
import { mountInterface } from './ui/interface';

const director = new Director(document.getElementById('view') as HTMLCanvasElement);
exposeProbe(director);
mountInterface(document.getElementById('interface') as HTMLElement, director);

const request = requestedLevel();
if (request) director.visit(request);
else director.showTitle();
