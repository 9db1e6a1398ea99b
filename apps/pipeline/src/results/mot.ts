import type { Detection } from '@viewsphere/detection';
import type { Destination } from './naming.ts';
import { openText, type Sink } from './sink.ts';

/** The columns for a place in the world. TrackEval takes the first for a class, and refuses any above 1. */
const UNUSED = '-1,-1,-1';

/** MOTChallenge rows, whose frames count from 1. */
export function openSink({ output }: Destination): Sink<Detection> {
  const text = openText(output);
  return {
    write({ place, inputIndex, found }) {
      const frame = 1 + ('frame' in place ? place.frame : inputIndex);
      const rows = found.map(({ id = -1, box, score }) => `${frame},${id},${box},${score.toFixed(9)},${UNUSED}\n`);
      if (rows.length > 0) text.write(rows.join(''));
    },
    close: text.close,
  };
}
