import { useSignal } from '@preact/signals';
import { boxOverlap } from '@viewsphere/core';
import { argMax } from '@viewsphere/core/internal';
import { drawExplanation } from '@viewsphere/io/portable';
import { X } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Picture } from '../media/photo.ts';
import { Button } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import { Shapes, Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { vision } from '../workers/clients.ts';
import { ReasonsTable } from './reasons-table.tsx';
import { percent } from './results-card.tsx';
import { prepare, setup } from './setup.ts';
import { pickedDetection, threshold } from './state.ts';

const CAPTIONS = [
  'Where a quick search expects an object.',
  'Each colour is one part of the object.',
  'The way that the parts alone say it faces. The needle is the result.',
  'The 3D parts, in the pose that fits best.',
];

export function WhyDialog({ picture, onClose }: { picture: Picture; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const explanation = useResult('Explaining', async () => vision.explain(await prepare(setup.value), picture), [
    picture,
  ]);
  // With nothing over the threshold, the question is why the best candidate is not.
  const candidates = explanation?.detections.filter(({ score }, i) => i === 0 || score >= threshold.value) ?? [];
  const chosenIndex = useSignal<number | undefined>(undefined);
  const picked = pickedDetection.peek();
  const chosen =
    candidates[chosenIndex.value ?? (picked ? argMax(candidates.map(({ box }) => boxOverlap(box, picked.box))) : 0)];
  const panels = useMemo(
    () => drawExplanation({ windows: explanation?.windows ?? [], detections: chosen ? [chosen] : [] }, picture),
    [explanation, chosen, picture],
  );
  return (
    <dialog ref={dialog} aria-label="Why it decided" aria-busy={!explanation} onClose={onClose}>
      <div class="row">
        <h2 class="grow">Why it decided</h2>
        <Button label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </Button>
      </div>
      {picture.timeSeconds !== undefined && (
        <p class="hint">
          This is the frame by itself. In the video, earlier frames and each object's travel count too.
        </p>
      )}
      <div class="tags">
        {candidates.map((one, i) => (
          <button key={i} type="button" aria-pressed={one === chosen} onClick={() => set(chosenIndex, i)}>
            {one.class}, {one.viewpoint.name} <span class="number">{percent(one.score)}</span>
          </button>
        ))}
      </div>
      {chosen && <ReasonsTable detection={chosen} isOwnScore={!setup.value.network} />}
      <div class="panels">
        {panels.map(({ title, shapes }, i) => (
          <figure key={title}>
            <Stage picture={picture} label={title} overlay={() => <Shapes markup={shapes} />} />
            <figcaption>
              <b>{title}.</b> <span class="hint">{CAPTIONS[i]}</span>
            </figcaption>
          </figure>
        ))}
      </div>
    </dialog>
  );
}
