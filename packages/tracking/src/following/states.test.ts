import fc from 'fast-check';
import { afterJob, chooseJob, firstSchedule } from './scheduler.ts';
import { firstState, isReported, nextState } from './states.ts';

const look = (likeness, recentLikeness, more) => ({
  isPinned: false,
  isPosed: false,
  isNear: true,
  likeness,
  fineLikeness: likeness / 2,
  recentLikeness,
  ...more,
});
const CLUTTER = look(0.2, 0.25);

/** The time at which each state is first reached, when every frame shows the same. */
function timesUnder(observed, rate) {
  const times = {};
  for (let frame = 1, state = firstState(true, 0); frame < 10 * rate; frame++) {
    state = nextState(Object.freeze(state), observed, frame / rate);
    times[state.name] ??= frame / rate;
  }
  return times;
}

test('an unseen object coasts, is lost and is gone after the same times at any frame rate', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 240 }), (rate) => {
      const { coasting, lost, gone } = timesUnder(CLUTTER, rate);
      expect(coasting).toBe(1 / rate);
      expect(Math.abs(lost - 0.2)).toBeLessThan(1.01 / rate);
      expect(Math.abs(gone - 5)).toBeLessThan(1.01 / rate);
    }),
  );
});

test('the recent look alone holds an object for a second, and never brings it back', () => {
  const { outlined, coasting, gone } = timesUnder(look(0.25, 0.9), 30);
  expect(outlined).toBe(1 / 30);
  expect(coasting).toBeCloseTo(1, 1);
  expect(gone).toBeLessThan(6.1);
});

test('a place far from the expected one needs more than a near one', () => {
  const state = firstState(false, 0);
  expect(nextState(state, look(0.45, 0.5), 0.03).name).toBe('outlined');
  expect(nextState(state, look(0.45, 0.5, { isNear: false }), 0.03).name).toBe('coasting');
  const lost = nextState(state, CLUTTER, 1);
  expect(isReported(lost)).toBe(false);
  expect(nextState(lost, look(0, 0, { isPinned: true, isPosed: true, isNear: false }), 1.1).name).toBe('posed');
});

test('a lost object is back from the likeness that confirms a near one only if it also looks as it did', () => {
  const lost = nextState(firstState(false, 0), CLUTTER, 1);
  const names = [look(0.45, 0.4), look(0.45, 0), look(0.6, 0)].map((each) => nextState(lost, each, 1.1).name);
  expect(names).toEqual(['outlined', 'lost', 'outlined']);
});

test('patches that slip bring the next search of keypoints forward, but not into every frame', () => {
  const needs = { isAnyFollowed: true, isAnySlipped: true };
  expect([0.05, 0.2].map((seconds) => chooseJob(firstSchedule(0), needs, seconds))).toEqual([undefined, 'keypoints']);
  expect(chooseJob(firstSchedule(0), { ...needs, isAnySlipped: false }, 0.2)).toBeUndefined();
});

test.each([5, 30, 120])('at %i frames a second every kind of search gets its turn', (rate) => {
  const jobsUnder = (needs) => {
    let schedule = firstSchedule(0);
    for (let frame = 1; frame <= 6 * rate; frame++)
      schedule = afterJob(schedule, chooseJob(schedule, needs, frame / rate), frame / rate);
    return schedule.turns;
  };
  const empty = jobsUnder({ isAnyFollowed: false, isAnyDoubtful: false, isAnyUnknown: true });
  expect(Math.min(empty.keypoints, empty.look, empty['other probe'])).toBeGreaterThan(5);
  expect(empty.keypoints).toBeLessThanOrEqual(60);
  const lost = jobsUnder({ isAnyFollowed: false, isAnyUnseen: true, isAnyDoubtful: true, isAnyUnknown: false });
  expect(Math.min(lost.keypoints, lost.scan)).toBeGreaterThan(10);
  const held = jobsUnder({ isAnyFollowed: true, isAnyDoubtful: false, isAnyUnknown: false });
  expect(held).toEqual({ keypoints: 6, look: 0, 'other probe': 0, scan: 0 });
});
