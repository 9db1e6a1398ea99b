import { type Box, boxAround, type Size } from '@viewsphere/core';
import { boxArea, boxCorners, clamp, plural } from '@viewsphere/core/internal';
import type { Detection } from '@viewsphere/detection';
import { drawDetections } from '@viewsphere/io/portable';
import { Play } from 'lucide-preact';
import { Button } from '../widgets/controls.tsx';
import { Shapes, Stage } from '../widgets/stage.tsx';
import type { Clip } from './sources.ts';
import * as state from './state.ts';

const areaOf = ({ box, cuboid = [] }: Detection): Box => boxAround([...boxCorners(box), ...cuboid]);

/** Dims all but one box. */
function Spotlight({ box: [x, y, width, height], size }: { box: Box; size: Size }) {
  return (
    <g class="spotlight">
      <path d={`M0 0H${size.width}V${size.height}H0ZM${x} ${y}h${width}v${height}h${-width}Z`} />
      <rect {...{ x, y, width, height }} />
    </g>
  );
}

function Overlay({ size, dot }: { size: Size; dot: number }) {
  const [detections, picked] = [state.detections.value, state.pickedDetection.value];
  // Lines are thinner on a narrow stage, where there is less room for labels.
  const lineWidth = clamp(size.width / 300, 1.45 * dot, 1.9 * dot);
  const largestFirst = detections.toSorted((a, b) => boxArea(b.box) - boxArea(a.box));
  return (
    <>
      <Shapes markup={drawDetections(detections, size, lineWidth)} />
      {picked && <Spotlight box={areaOf(picked)} size={size} />}
      {largestFirst.map((detection, i) => {
        const [x, y, width, height] = detection.box;
        return <rect key={i} class="target" {...{ x, y, width, height }} onPointerUp={() => state.pick(detection)} />;
      })}
    </>
  );
}

function Stopped({ clip }: { clip: Clip }) {
  return (
    <div class="stage">
      {clip.file ? (
        <Button onClick={() => state.show(clip)}>
          <Play /> Play
        </Button>
      ) : (
        <p>The camera is off. Its results can be downloaded until you close them.</p>
      )}
    </div>
  );
}

export function ResultStage() {
  const [source, picture, error] = [state.source.value, state.picture.value, state.search.value?.error];
  if (source?.kind === 'clip' && !state.player.feed.value) return <Stopped clip={source} />;
  if (!picture || error) {
    return <div class="stage">{error ? <p role="alert">{error}</p> : <span class="spinner" />}</div>;
  }
  const label = `The picture, with ${plural(state.detections.value.length, 'object')} marked`;
  return <Stage picture={picture} label={label} overlay={(dot) => <Overlay size={picture} dot={dot} />} />;
}
