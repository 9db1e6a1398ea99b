import { useSignal } from '@preact/signals';
import type { Box } from '@viewsphere/core';
import { drawObjects } from '@viewsphere/io/portable';
import {
  Box as BoxIcon,
  Camera,
  ChevronLeft,
  ChevronRight,
  FolderOpen,
  Images,
  Sparkles,
  SquareDashed,
  X,
} from 'lucide-preact';
import { openCamera } from '../media/feed.ts';
import { BoxHandles, BoxOutline, boxBetween, CLICK_DOTS, drag, middleBox, nudgeBox } from '../widgets/box-editing.tsx';
import { Button, Card, Check, FileButton, Welcome } from '../widgets/controls.tsx';
import { FeedBar } from '../widgets/feed-bar.tsx';
import { useKeys } from '../widgets/keys.ts';
import { set } from '../widgets/set-signal.ts';
import { Shapes, Stage } from '../widgets/stage.tsx';
import { OrnamentLayer } from './ornament-layer.tsx';
import { isLearning, reports } from './shelf.ts';
import * as state from './state.ts';
import { ViewsCard } from './views-card.tsx';

function Start() {
  return (
    <Welcome
      icon={<BoxIcon />}
      title="Learn one object, and follow it live"
      text="Point the camera at a bottle, a toy or a poster and draw a box round it. Turn it and add views, and a 3D model stays attached."
      hint="Or drop photos, a video, a .vsm model, or a GLB to attach."
    >
      <Button kind="primary" onClick={() => state.player.watch(openCamera)}>
        <Camera /> Use the camera
      </Button>
      <FileButton onOpen={state.openForTracking}>
        <Images /> Open files
      </FileButton>
      <Button onClick={state.openSample}>
        <Sparkles /> Try the sample
      </Button>
    </Welcome>
  );
}

function setHeldBox(box: Box): void {
  if (state.held.value) state.held.value = { ...state.held.value, box };
}

function cancel(): void {
  state.held.value = undefined;
}

/** Pressing holds the picture still, and letting go learns the box. */
function drawView(event: PointerEvent, dot: number): void {
  const before = state.held.value;
  const holding = before ? Promise.resolve(before.picture) : state.holdPicture();
  drag(event, async (from, to, isDone) => {
    const picture = await holding;
    if (!picture) return;
    const box = boxBetween(from, to, picture);
    const isClick = Math.min(box[2], box[3]) < CLICK_DOTS * dot;
    state.held.value = isDone && isClick ? before : { ...before, picture, box };
    if (isDone && !isClick && !before) state.learnHeldView();
  });
}

async function offerBox(): Promise<void> {
  const picture = await state.holdPicture();
  if (picture) state.held.value = { picture, box: middleBox(picture), isAdjustable: true };
}

function pressKey(event: KeyboardEvent): boolean {
  const { picture, box } = state.held.value ?? {};
  const nudged = picture && box && nudgeBox(box, event, picture);
  if (nudged) setHeldBox(nudged);
  else if (box && event.key === 'Enter') state.learnHeldView();
  else if (box && event.key === 'Escape') cancel();
  else return false;
  return true;
}

function Shown({ showsModel }: { showsModel: boolean }) {
  const [shot, held] = [state.shot.value, state.held.value];
  if (!shot) return <div class="stage" />;
  const picture = held?.picture ?? shot.picture;
  const found = held ? [] : shot.found;
  const overlay = (dot: number) => (
    <>
      <rect
        class="drawing-area"
        width={picture.width}
        height={picture.height}
        onPointerDown={(event) => drawView(event, dot)}
      />
      <Shapes markup={drawObjects(found, picture, 1.9 * dot)} />
      {held?.box && <BoxOutline box={held.box} kind="new" />}
      {held?.box && held.isAdjustable && <BoxHandles box={held.box} size={picture} dot={dot} onChange={setHeldBox} />}
    </>
  );
  return (
    <Stage picture={picture} label="The picture, with the tracked objects outlined" overlay={overlay}>
      {showsModel && reports.value.length > 0 && (
        <OrnamentLayer shot={{ ...shot, found }} object={state.ornament.value?.object} />
      )}
    </Stage>
  );
}

function PhotoBar() {
  const [photos, at] = [state.photos.value, state.photoIndex.value];
  return (
    <div class="bar">
      <Button label="Previous photo" disabled={at === 0} onClick={() => state.photoIndex.value--}>
        <ChevronLeft />
      </Button>
      <Button label="Next photo" disabled={at === photos.length - 1} onClick={() => state.photoIndex.value++}>
        <ChevronRight />
      </Button>
      <span class="grow name">{photos[at].path}</span>
      <Button label="Close" onClick={state.closeSource}>
        <X />
      </Button>
    </div>
  );
}

function TrackingCard() {
  const [shot, held] = [state.shot.value, state.held.value];
  const hasViews = reports.value.length > 0;
  const names = shot?.found.map(({ name }) => name).join(', ');
  const progress = isLearning.value ? 'Learning…' : names ? `Tracking ${names}` : 'Not in sight';
  if (held?.isAdjustable) {
    return (
      <Card title="Fit the box to the object">
        <p class="hint">Drag its corners, or use the arrow keys and Shift.</p>
        <div class="row even">
          <Button kind="primary" onClick={state.learnHeldView}>
            Learn this view
          </Button>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      </Card>
    );
  }
  return (
    <Card title={hasViews || isLearning.value ? progress : 'Draw a box round the object'}>
      <p class="hint">
        {hasViews
          ? 'Turn the object, and drag another box to add a view.'
          : 'Drag on the picture. It holds still while you draw.'}
      </p>
      <Button disabled={!shot} onClick={offerBox}>
        <SquareDashed /> Add a view
      </Button>
    </Card>
  );
}

export function TrackScreen() {
  useKeys(pressKey);
  const showsModel = useSignal(true);
  const hasFeed = !!state.player.feed.value;
  const isActive = hasFeed || state.photos.value.length > 0;
  return (
    <main>
      <div class="work">
        {isActive ? <Shown showsModel={showsModel.value} /> : <Start />}
        {hasFeed ? (
          <FeedBar player={state.player} milliseconds={state.shot.value?.milliseconds} onClose={state.closeSource} />
        ) : (
          isActive && <PhotoBar />
        )}
      </div>
      <aside>
        {isActive && <TrackingCard />}
        <ViewsCard />
        <Card title="Attached model">
          <div class="row">
            <Check
              label={state.ornament.value?.name ?? 'Ringed globe'}
              on={showsModel.value}
              onChange={(value) => set(showsModel, value)}
            />
            <FileButton accept=".glb" onOpen={state.openForTracking}>
              <FolderOpen /> Open a GLB
            </FileButton>
          </div>
        </Card>
      </aside>
    </main>
  );
}
