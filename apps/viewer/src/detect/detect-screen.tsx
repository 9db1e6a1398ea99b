import { useSignal } from '@preact/signals';
import { clamp, plural } from '@viewsphere/core/internal';
import { colourOf } from '@viewsphere/io/internal';
import { drawDetections } from '@viewsphere/io/portable';
import { Camera, Download, Images, Lightbulb, ScanSearch, Sparkles, TriangleAlert, X } from 'lucide-preact';
import { openCamera } from '../media/feed.ts';
import { copyOf, type Picture, pictureOf } from '../media/photo.ts';
import { classModel } from '../shell/models.ts';
import { Bitmap } from '../widgets/bitmap.tsx';
import { Button, Card, FileButton, Heading, ModelChoice, Slider, Welcome } from '../widgets/controls.tsx';
import { FeedBar } from '../widgets/feed-bar.tsx';
import { set } from '../widgets/set-signal.ts';
import { Shapes, Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { CameraView } from './camera-view.tsx';
import { downloadCoco, downloadJson } from './downloads.ts';
import * as state from './state.ts';
import { WhyDialog } from './why-dialog.tsx';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Start() {
  return (
    <Welcome
      icon={<ScanSearch />}
      title="Find objects, and see which way they face"
      text="Each one gets a 3D box, an azimuth and an elevation. It all runs in this page, so no photo is uploaded."
      hint="Or drop or paste photos, a video or a .vsm model."
    >
      <Button kind="primary" onClick={state.openSample}>
        <Sparkles /> Try the sample
      </Button>
      <FileButton onOpen={state.openForDetection}>
        <Images /> Open files
      </FileButton>
      <Button onClick={() => state.player.watch(openCamera)}>
        <Camera /> Use the camera
      </Button>
    </Welcome>
  );
}

function PhotoBar() {
  const [photos, search] = [state.photos.value, state.search.value];
  return (
    <>
      <div class="bar">
        <span class="grow name">{photos[state.photoIndex.value]?.path}</span>
        {search?.milliseconds !== undefined && <span class="chip number">{Math.round(search.milliseconds)} ms</span>}
        <Button label="Close all photos" onClick={() => set(state.photos, [])}>
          <X />
        </Button>
      </div>
      <div class="strip" hidden={photos.length < 2}>
        {photos.map(({ path, thumbnail, search }, value) => (
          <button
            key={value}
            type="button"
            aria-label={path}
            aria-pressed={value === state.photoIndex.value}
            onClick={() => set(state.photoIndex, value)}
          >
            {thumbnail ? <Bitmap picture={pictureOf(thumbnail)} /> : search?.error ? <TriangleAlert /> : '…'}
          </button>
        ))}
      </div>
    </>
  );
}

function Results({ onWhy }: { onWhy: () => void }) {
  const [model, search, detections] = [classModel.value, state.search.value, state.detections.value];
  const geometry = useResult('Loading the model', () => model?.load(), [model])?.geometry;
  const chosen = detections[state.chosen.value] ?? detections[0];
  const hidden = search?.found[detections.length];
  return (
    <Card
      title={search ? (search.error ? 'Not searched' : `${plural(detections.length, 'object')} found`) : 'Searching…'}
    >
      {geometry && <CameraView geometry={geometry} viewpoint={chosen?.viewpoint} />}
      {!chosen && hidden && <p class="hint">The best candidate scores {percent(hidden.score)}, under the threshold.</p>}
      <Button disabled={!state.picture.value || !search} onClick={onWhy}>
        <Lightbulb /> Why?
      </Button>
      <ul class="list">
        {detections.map(({ class: name, id, score, viewpoint }, value) => (
          <li key={value}>
            <button
              type="button"
              class="result"
              style={{ '--colour': colourOf(id ?? value) }}
              aria-pressed={viewpoint === chosen.viewpoint}
              onClick={() => set(state.chosen, value)}
            >
              <Heading azimuth={viewpoint.azimuth} />
              <span class="grow">
                <span class="name">{`${name}, ${viewpoint.name}${viewpoint.confidence < 0.5 ? ' (unsure)' : ''}`}</span>
                <span class="hint number">
                  azimuth {Math.round(viewpoint.azimuth) % 360}° · elevation {Math.round(viewpoint.elevation)}°
                  {viewpoint.distance && ` · ${viewpoint.distance.toFixed(1)} radii away`}
                </span>
              </span>
              <span class="number">{percent(score)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Settings({ isActive }: { isActive: boolean }) {
  const threshold = state.threshold.value;
  const isSearching = !state.player.feed.value && !state.photos.value.every(state.currentSearch);
  return (
    <Card title="Search">
      <ModelChoice model={classModel} />
      <Slider
        label="Threshold"
        range={[0, 1, 0.01]}
        value={threshold}
        shown={percent(threshold)}
        onInput={(value) => set(state.threshold, value)}
      />
      {isActive ? (
        <>
          <div class="row even">
            <FileButton onOpen={state.openForDetection}>
              <Images /> Open files
            </FileButton>
            <Button onClick={() => state.player.watch(openCamera)}>
              <Camera /> Camera
            </Button>
          </div>
          <div class="row even">
            <Button disabled={isSearching} onClick={downloadJson}>
              <Download /> JSON
            </Button>
            <Button disabled={isSearching} onClick={downloadCoco}>
              <Download /> COCO
            </Button>
          </div>
        </>
      ) : (
        <p class="hint">A model finds one class. For another, label some photos here and run viewsphere train.</p>
      )}
    </Card>
  );
}

function Shown() {
  const [picture, detections] = [state.picture.value, state.detections.value];
  const error = state.search.value?.error;
  if (!picture || error)
    return <div class="stage">{error ? <p role="alert">{error}</p> : <span class="spinner" />}</div>;
  // Thinner on a narrow stage, where labels would cover each other.
  const lineWidth = (dot: number): number => clamp(picture.width / 300, 1.45 * dot, 1.9 * dot);
  const overlay = (dot: number) => <Shapes markup={drawDetections(detections, picture, lineWidth(dot))} />;
  return (
    <Stage
      picture={picture}
      label={`The picture, with ${plural(detections.length, 'object')} marked`}
      overlay={overlay}
    />
  );
}

export function DetectScreen() {
  const explained = useSignal<Picture | undefined>(undefined);
  const [hasFeed, model] = [!!state.player.feed.value, classModel.value];
  const isActive = hasFeed || state.photos.value.length > 0;
  const explain = async (): Promise<void> => {
    explained.value = state.picture.value && (await copyOf(state.picture.value));
  };
  return (
    <main>
      <div class="work">
        {isActive ? <Shown /> : <Start />}
        {hasFeed ? (
          <FeedBar player={state.player} milliseconds={state.search.value?.milliseconds} onClose={state.closeFeed} />
        ) : (
          isActive && <PhotoBar />
        )}
      </div>
      <aside>
        <Settings isActive={isActive} />
        {isActive && <Results onWhy={explain} />}
      </aside>
      {explained.value && model && (
        <WhyDialog model={model} picture={explained.value} onClose={() => set(explained, undefined)} />
      )}
    </main>
  );
}
