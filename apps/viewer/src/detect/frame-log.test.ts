import { FrameLog } from './frame-log.ts';

const car = (id, x) => ({ class: 'car', id, box: [x, 0, 50, 30] });
const play = (log, times, ...found) => times.map((timeSeconds) => log.add({ timeSeconds, found }));
const timesOf = (log) => log.frames.map(({ timeSeconds }) => timeSeconds);

test('seeking back and replaying lose no frame, and add only those of stretches that were not played', () => {
  const log = new FrameLog();
  play(log, [0, 0.2, 0.4, 5, 5.2]);
  play(log, [0.1, 0.3, 0.5, 0.7]);
  play(log, [0]);
  expect(timesOf(log)).toEqual([0, 0.2, 0.4, 0.5, 0.7, 5, 5.2]);
});

test('an object keeps its id when it is met again, and another never takes it', () => {
  const log = new FrameLog();
  play(log, [4, 4.2], car(1, 0), car(2, 100));
  const [again] = play(log, [4.1], car(1, 100));
  const [other] = play(log, [0], car(1, 100));
  expect([again.found[0].id, other.found[0].id]).toEqual([2, 3]);
});

test("a camera's log keeps its latest frames", () => {
  const log = new FrameLog(2);
  play(log, [1, 2, 3]);
  expect(timesOf(log)).toEqual([2, 3]);
});
