import { drawExplanation } from '@viewsphere/io/portable';
import { X } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Picture } from '../media/photo.ts';
import type { Model } from '../shell/models.ts';
import { Button } from '../widgets/controls.tsx';
import { Shapes, Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { vision } from '../workers/clients.ts';
import { threshold } from './state.ts';

const CAPTIONS = [
  'Where a quick search expects an object.',
  'Each colour is one part of the object.',
  'The way that the parts say it faces.',
  'The 3D parts, in the pose that fits best.',
];

export function WhyDialog({ model, picture, onClose }: { model: Model; picture: Picture; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const explanation = useResult('Explaining', async () => vision.explain((await model.load()).id, picture), [
    model,
    picture,
  ]);
  const panels = useMemo(() => {
    const detections = explanation?.detections.filter(({ score }) => score >= threshold.value) ?? [];
    return drawExplanation({ windows: explanation?.windows ?? [], detections }, picture);
  }, [explanation, picture]);
  return (
    <dialog ref={dialog} aria-label="Why it decided" aria-busy={!explanation} onClose={onClose}>
      <div class="row">
        <h2 class="grow">Why it decided</h2>
        <Button label="Close" onClick={() => dialog.current?.close()}>
          <X />
        </Button>
      </div>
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
