import { useSignal } from '@preact/signals';
import { createStage, type FrameSource, type Stage } from '@viewsphere/three';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Object3D } from 'three';
import { tell } from '../shell/status.ts';
import { NO_WEBGL } from '../three/renderer.ts';
import { ornament, placement } from './ornament.ts';
import { placeOn } from './placement.ts';
import { learnt } from './shelf.ts';
import type { SearchedPicture } from './state.ts';

/** Lets the anchors follow the searched pictures that this layer is given, as they would a session's frames. */
function createFrameSource() {
  const listeners = new Set<Parameters<FrameSource['on']>[1]>();
  const source = {
    frame: undefined as FrameSource['frame'],
    get objects() {
      return learnt.peek().finder?.objects ?? [];
    },
    on: ((_, listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    }) satisfies FrameSource['on'],
    show({ picture: { bitmap: image, width, height, timeSeconds = 0 }, result: { sightings } }: SearchedPicture): void {
      source.frame = { image, width, height, timeSeconds, isMirrored: false, sightings };
      for (const listener of listeners) listener(source.frame);
    },
  };
  return source;
}

/** Draws the attached model on each tracked object, over the picture. */
export function OrnamentLayer({ searched }: { searched: SearchedPicture }) {
  const host = useRef<HTMLDivElement>(null);
  const source = useMemo(createFrameSource, []);
  const stage = useSignal<Stage | undefined>(undefined);
  useLayoutEffect(() => {
    try {
      stage.value = createStage(source, { container: host.current as HTMLElement, fit: 'contain', showsVideo: false });
    } catch {
      tell(NO_WEBGL);
    }
    return stage.value?.dispose;
  }, []);
  const [{ finder }, { model }, where] = [learnt.value, ornament.value, placement.value];
  useLayoutEffect(() => {
    const placed: Object3D[] = [];
    const stops = finder?.objects.map(({ name, bounds, mesh }) => {
      if (!bounds) return undefined;
      const fill = (anchor: Object3D): void => {
        placed.push(placeOn(bounds, model, where));
        anchor.add(placed[placed.length - 1]);
      };
      return stage.value?.eachCopy(name, fill, { occludes: mesh !== undefined });
    });
    return () => {
      for (const stop of stops ?? []) stop?.();
      for (const one of placed) one.removeFromParent();
    };
  }, [stage.value, finder, model, where]);
  useLayoutEffect(() => source.show(searched));
  return <div ref={host} class="layer" />;
}
