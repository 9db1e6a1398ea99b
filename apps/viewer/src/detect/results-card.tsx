import { plural } from '@viewsphere/core/internal';
import type { Detection } from '@viewsphere/detection';
import { classKey, colourOf } from '@viewsphere/io/internal';
import { Lightbulb, RotateCw } from 'lucide-preact';
import { Button, Card, Heading } from '../widgets/controls.tsx';
import { useResult } from '../widgets/use-result.ts';
import { CameraView } from './camera-view.tsx';
import { GroundView } from './ground-view.tsx';
import { setup } from './setup.ts';
import * as state from './state.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

function factsOf({ viewpoint: { azimuth, elevation, distance }, pose, ground }: Detection): string {
  const away = pose ? `${Math.hypot(...pose.translation).toFixed(1)} m` : distance && `${distance.toFixed(1)} radii`;
  const facts = [
    `azimuth ${Math.round(azimuth) % 360}°`,
    `elevation ${Math.round(elevation)}°`,
    away && `${away} away`,
    ground && `heading ${Math.round(ground.heading) % 360}°`,
    ground?.speed !== undefined && `${ground.speed.toFixed(1)} m/s`,
  ];
  return facts.filter(Boolean).join(' · ');
}

function Result({ detection, index }: { detection: Detection; index: number }) {
  const { class: name, id, score, viewpoint } = detection;
  return (
    <button
      type="button"
      class="result"
      style={{ '--colour': colourOf(id ?? index) }}
      aria-pressed={detection === state.pickedDetection.value}
      onClick={() => state.pick(detection)}
    >
      <Heading azimuth={viewpoint.azimuth} />
      <span class="grow">
        <span class="name">{`${name}, ${viewpoint.name}${viewpoint.confidence < 0.5 ? ' (unsure)' : ''}`}</span>
        <span class="hint number">{factsOf(detection)}</span>
      </span>
      <span class="number">{percent(score)}</span>
    </button>
  );
}

function Found({ onWhy }: { onWhy: () => void }) {
  const [{ models }, search, detections] = [setup.value, state.search.value, state.detections.value];
  // A model that cannot be loaded is passed over here, since the search already reports it.
  const facts = useResult('Loading the model', () => Promise.all(models.map((one) => one.load())).catch(() => []), [
    models,
  ]);
  const shown = state.pickedDetection.value ?? detections[0];
  const own = facts?.find(({ names }) => shown && classKey(names[0]) === classKey(shown.class)) ?? facts?.[0];
  const hidden = search?.found[detections.length];
  const title = search?.error ? 'Not searched' : `${plural(detections.length, 'object')} found`;
  return (
    <Card title={search ? title : 'Searching…'}>
      {search?.scene ? (
        <GroundView detections={detections} scene={search.scene} />
      ) : (
        own?.geometry && <CameraView geometry={own.geometry} viewpoint={shown?.viewpoint} />
      )}
      {!shown && hidden && <p class="hint">The best candidate scores {percent(hidden.score)}, under the threshold.</p>}
      <Button disabled={!state.picture.value || !search} onClick={onWhy}>
        <Lightbulb /> Why?
      </Button>
      <ul class="list">
        {detections.map((detection, index) => (
          <li key={index}>
            <Result detection={detection} index={index} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ResultsCard({ onWhy }: { onWhy: () => void }) {
  if (!state.setupProblem.value) return <Found onWhy={onWhy} />;
  return (
    <Card title="Not searched">
      <p role="alert">{state.setupProblem.value}</p>
      <Button kind="primary" onClick={state.retry}>
        <RotateCw /> Try again
      </Button>
    </Card>
  );
}
