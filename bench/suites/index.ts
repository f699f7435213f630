import { contendersOf, type Contender, type Suite } from '../runner/suite.ts';
import { frameSuite } from './frame-suite.ts';
import { glyphs } from './glyphs/suite.ts';
import { profiler } from './profiler/suite.ts';
import { remote } from './remote/suite.ts';
import { transports } from './transports.ts';
import { BARE, drawnOnWorker, widgets } from './widgets/suite.ts';

function beside(folder: string, peers = ['dom', 'pixi']): Contender[] {
  return [...contendersOf(folder, peers), drawnOnWorker(folder), BARE];
}

export const SUITES: Readonly<Record<string, Suite>> = {
  widgets,
  // The pose is the mean number of lines in a message.
  chat: frameSuite('Re-wrapping 1,000 chat messages', 3, beside('chat', ['dom', 'pixi', 'babylon']), 0.15),
  glyphs,
  tweens: frameSuite('5,000 running tweens', 5, beside('tweens', ['dom', 'dom-script', 'pixi'])),
  scroll: frameSuite('Scrolling 10,000 rows', 5, beside('scroll')),
  inventory: frameSuite('2,000 icons with radial cooldowns', 5, beside('inventory')),
  nameplates: frameSuite('5,000 moving nameplates', 5, beside('nameplates')),
  remote,
  transports,
  profiler,
};
