// Decides which search a frame pays for. A frame gets at most one, so that none takes much longer than the others.

export type Job = 'keypoints' | 'other probe' | 'look' | 'scan';

/** How often the whole frame's keypoints are searched. */
const PERIOD_SECONDS = {
  /** An object was lost, or nothing is followed. */
  searching: 0.1,
  /** All that has appeared is followed, but the model has more objects. */
  newcomers: 0.2,
  /** Only further copies could be found, or a better fit for an object that is followed by its look. */
  copies: 1,
};

export interface Needs {
  readonly isAnyFollowed: boolean;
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
  const { isAnyFollowed, isAnyDoubtful, isAnyUnknown } = needs;
  const period = PERIOD_SECONDS[isAnyDoubtful || !isAnyFollowed ? 'searching' : isAnyUnknown ? 'newcomers' : 'copies'];
  // At a low frame rate every frame would be due, and the other jobs would never run.
  const isOthersTurn = between === 0 && (isAnyDoubtful || isAnyUnknown);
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
