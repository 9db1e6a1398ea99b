import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../shell/status.ts';

/** The result of `work` for the present `inputs`: undefined until it is there, and if it fails. */
export function useResult<Result>(
  label: string,
  work: () => Promise<Result> | undefined,
  inputs: readonly unknown[],
): Result | undefined {
  const [done, setDone] = useState<{ inputs: readonly unknown[]; result?: Result }>();
  useEffect(() => {
    let wanted = true;
    const pending = work();
    if (pending) attempt(label, () => pending).then((result) => wanted && setDone({ inputs, result }));
    return () => {
      wanted = false;
    };
  }, inputs);
  return done?.inputs.every((input, i) => input === inputs[i]) ? done.result : undefined;
}
