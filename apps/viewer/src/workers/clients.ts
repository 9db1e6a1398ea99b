import { wrap } from 'comlink';
import { complain } from '../shell/status.ts';
import type { Samples } from './samples.ts';
import type { Vision } from './vision.ts';

function watched(worker: Worker): Worker {
  worker.addEventListener('error', () =>
    complain('The page could not start its worker. Reload it in a current browser.'),
  );
  return worker;
}

export const vision = wrap<Vision>(watched(new Worker(new URL('./vision.ts', import.meta.url), { type: 'module' })));
/** A thread of its own, so that rendering the sample clip does not slow its tracking. */
export const samples = wrap<Samples>(watched(new Worker(new URL('./samples.ts', import.meta.url), { type: 'module' })));
