// Decides which search a frame pays for. A frame gets at most one, so that none takes much longer than the others.

import { SEARCH_SECONDS } from './settings.ts';

export type Job = 'keypoints' | 'other probe' | 'look' | 'scan';

export interface Needs {
  readonly isAnyFollowed: boolean;
  readonly isAnyUnseen: boolean;
  /** A track was seen in the last frame, which was so long ago that it is lost without having coasted. */
  readonly isAnyOutrun: boolean;
  /** A track's patches held firmly in the last frame, and do not in this one. */
  readonly isAnySlipped: boolean;
  /** A track is lost or in doubt. */
  readonly isAnyDoubtful: boolean;
  /** An object of the model has no track at all. */
  readonly isAnyUnknown: boolean;
}

export interface Schedule {
  readonly searchedSeconds: number;
  /** The jobs done since then. */
  readonly between: number;
  /** How many times each job has been done, which tells those with several parts whose turn it is. */
  readonly turns: Readonly<Record<Job, number>>;
}

export function firstSchedule(seconds: number): Schedule {
  return { searchedSeconds: seconds, between: 0, turns: { keypoints: 0, 'other probe': 0, look: 0, scan: 0 } };
}

export function chooseJob(
  { searchedSeconds, between, turns }: Schedule,
  needs: Needs,
  seconds: number,
): Job | undefined {
  const { isAnyFollowed, isAnyUnseen, isAnyDoubtful, isAnyUnknown } = needs;
  const period =
    SEARCH_SECONDS[
      isAnyUnseen || !isAnyFollowed ? 'searching' : isAnyUnknown || isAnyDoubtful ? 'newcomers' : 'copies'
    ];
  // At a low frame rate every frame would be due, and the other jobs would never run.
  const isOthersTurn = between === 0 && !needs.isAnyOutrun && (isAnyDoubtful || isAnyUnknown);
  if (needs.isAnySlipped && seconds - searchedSeconds > SEARCH_SECONDS.searching - 1e-3) return 'keypoints';
  if (seconds - searchedSeconds > period - 1e-3 && !isOthersTurn) return 'keypoints';
  if (isAnyDoubtful) return 'scan';
  if (!isAnyUnknown || between > 1) return undefined;
  return turns.look > turns['other probe'] ? 'other probe' : 'look';
}

export function afterJob(schedule: Schedule, job: Job | undefined, seconds: number): Schedule {
  if (!job) return schedule;
  const turns = { ...schedule.turns, [job]: schedule.turns[job] + 1 };
  return job === 'keypoints'
    ? { searchedSeconds: seconds, between: 0, turns }
    : { ...schedule, between: schedule.between + 1, turns };
}
