import { useComputed } from '@preact/signals';
import {
  Box as BoxIcon,
  Camera,
  ChevronLeft,
  ChevronRight,
  FolderOpen,
  Image,
  Images,
  Sparkles,
  SquareDashed,
  X,
} from 'lucide-preact';
import { openCamera } from '../media/feed.ts';
import { middleBox, nudgeBox } from '../widgets/box-editing.tsx';
import { Button, Card, FileButton, Welcome } from '../widgets/controls.tsx';
import { FeedBar } from '../widgets/feed-bar.tsx';
import { useKeys } from '../widgets/keys.ts';
import { ObjectsCard } from './objects-card.tsx';
import { OrnamentCard } from './ornament-card.tsx';
import { isLearning, nextName, redo, selected, shelf, undo } from './shelf.ts';
import * as state from './state.ts';
import { TrackStage } from './track-stage.tsx';

const startCamera = (): Promise<void> => state.player.watch(openCamera);

function Start() {
  return (
    <Welcome
      icon={<BoxIcon />}
      title="Learn one object, and follow it live"
      text="Point the camera at a bottle, a toy or a poster and draw a box round it. Turn it and add views, and a 3D model stays attached."
      hint="Or drop photos, a video, a mesh or a .vsm model."
    >
      <Button kind="primary" onClick={startCamera}>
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

function offerBox(): void {
  const picture = state.searched.value?.picture;
  if (picture) state.hold({ box: middleBox(picture), isAdjustable: true });
}

function pressKey(event: KeyboardEvent): boolean {
  const { picture, box } = state.held.value ?? {};
  const nudged = picture && box && nudgeBox(box, event, picture);
  if (nudged) state.setHeldBox(nudged);
  else if (box && event.key === 'Enter') state.learnView();
  else if (box && event.key === 'Escape') state.release();
  else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z') (event.shiftKey ? redo : undo)();
  else return false;
  return true;
}

function SourceButtons() {
  return (
    <>
      <FileButton onOpen={state.openForTracking}>
        <FolderOpen aria-label="Open" />
        <span class="wide-only" aria-hidden>
          Open
        </span>
      </FileButton>
      {state.player.feed.value?.kind !== 'camera' && (
        <Button label="Use the camera" onClick={startCamera}>
          <Camera />
        </Button>
      )}
    </>
  );
}

function SourceBar() {
  const [photos, at] = [state.photos.value, state.photoIndex.value];
  if (state.player.feed.value) {
    return (
      <FeedBar
        player={state.player}
        milliseconds={state.searched.value?.result.milliseconds}
        onClose={state.closeSource}
      >
        <SourceButtons />
      </FeedBar>
    );
  }
  return (
    <div class="bar">
      <Button label="Previous photo" disabled={at === 0} onClick={() => state.photoIndex.value--}>
        <ChevronLeft />
      </Button>
      <Button label="Next photo" disabled={at === photos.length - 1} onClick={() => state.photoIndex.value++}>
        <ChevronRight />
      </Button>
      <span class="grow name">{photos[at]?.path}</span>
      <SourceButtons />
      <Button label="Close" onClick={state.closeSource}>
        <X />
      </Button>
    </div>
  );
}

function describeTracking(): string {
  const names = new Set(state.searched.value?.result.sightings.map(({ name }) => name));
  if (isLearning.value) return 'Learning…';
  if (shelf.value.length === 0) return 'Draw a box round the object';
  return names.size > 0 ? `Tracking ${[...names].join(', ')}` : 'Not in sight';
}

function TrackingCard() {
  // These change far less often than the frames that they come from.
  const title = useComputed(describeTracking).value;
  const hasPicture = useComputed(() => state.searched.value !== undefined).value;
  const goal = selected.value ? `a view of “${selected.value.name}”` : `a new object, “${nextName.value}”`;
  if (state.held.value?.isAdjustable) {
    return (
      <Card title="Fit the box to the object">
        <p class="hint">Draw it or drag its corners, or use the arrow keys and Shift. It becomes {goal}.</p>
        <div class="row even">
          <Button kind="primary" onClick={state.learnView}>
            Learn this view
          </Button>
          <Button onClick={state.release}>Cancel</Button>
        </div>
      </Card>
    );
  }
  return (
    <Card title={title}>
      <p class="hint">
        <span class="with-mouse">Drag on the picture. </span>The next box becomes {goal}.
      </p>
      <div class="row even">
        <Button disabled={!hasPicture} onClick={offerBox}>
          <SquareDashed /> Add a view
        </Button>
        <Button disabled={!hasPicture} onClick={() => state.learnView(true)}>
          <Image /> Whole picture
        </Button>
      </div>
    </Card>
  );
}

export function TrackScreen() {
  useKeys(pressKey);
  const isActive = state.isActive.value;
  return (
    <main>
      <div class="work">
        {isActive ? <TrackStage /> : <Start />}
        {isActive && <SourceBar />}
      </div>
      <aside>
        {isActive && <TrackingCard />}
        <ObjectsCard />
        <OrnamentCard />
      </aside>
    </main>
  );
}
