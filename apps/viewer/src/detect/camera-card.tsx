import { X } from 'lucide-preact';
import { Button, NumberField } from '../widgets/controls.tsx';
import { type CameraFacts, cameraFacts } from './setup.ts';
import { picture } from './state.ts';

function change(facts: Partial<CameraFacts>): void {
  cameraFacts.value = { ...cameraFacts.value, ...facts };
}

/** What the user knows of the camera, which gives metres and the ground. */
export function CameraCard() {
  const { focalPixels, heightMetres, pitchDegrees, points } = cameraFacts.value;
  const tagged = picture.value?.focalPixels;
  const lacksFocalLength = heightMetres !== undefined && !points && (focalPixels ?? tagged) === undefined;
  return (
    <details class="card" open={points && true}>
      <summary>Metres and the ground</summary>
      <NumberField
        label="Focal length, pixels"
        value={focalPixels}
        range={[1, 1e6]}
        placeholder={tagged ? `${Math.round(tagged)}, from EXIF` : 'unknown'}
        onChange={(value) => change({ focalPixels: value })}
      />
      {points ? (
        <div class="row">
          <span class="grow name">Ground from {points.name}</span>
          <Button label="Stop using these points" onClick={() => change({ points: undefined })}>
            <X />
          </Button>
        </div>
      ) : (
        <>
          <NumberField
            label="Camera height, metres"
            value={heightMetres}
            range={[0.01, 1e5]}
            placeholder="unknown"
            onChange={(value) => change({ heightMetres: value })}
          />
          <NumberField
            label="Pitch down, degrees"
            value={pitchDegrees}
            range={[-90, 90]}
            placeholder="0"
            onChange={(value) => change({ pitchDegrees: value })}
          />
          <p class="hint">
            {lacksFocalLength && 'The height fixes the ground only together with the focal length. '}
            Or drop a CSV file with four or more rows of x,y,east,north.
          </p>
        </>
      )}
    </details>
  );
}
