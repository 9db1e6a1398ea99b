import { azimuthSector } from '@viewsphere/core';
import {
  ChevronLeft,
  ChevronRight,
  Download,
  FolderOpen,
  Images,
  Plus,
  Redo2,
  Sparkles,
  Tag,
  Trash2,
  Undo2,
} from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { attempt } from '../shell/status.ts';
import { middleBox } from '../widgets/box-editing.tsx';
import {
  Button,
  Card,
  Check,
  Compass,
  FileButton,
  ModelChoice,
  Slider,
  TextField,
  Welcome,
} from '../widgets/controls.tsx';
import { useKeys } from '../widgets/keys.ts';
import { Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { samples } from '../workers/clients.ts';
import { LabelOverlay, USUAL_ELEVATION } from './label-overlay.tsx';
import * as opening from './opening.ts';
import { usePhotoAndProposals } from './proposals.ts';
import { pressKey, SHORTCUTS } from './shortcuts.ts';
import * as state from './state.ts';

function Start() {
  const undecided = opening.undecided.value;
  const openSample = () =>
    attempt('Rendering photos', async () =>
      opening.startProject((await samples.streets()).map((file) => ({ path: file.name, file }))),
    );
  if (undecided) {
    return (
      <Welcome
        icon={<Tag />}
        title="Which labels?"
        text="This folder holds several COCO files."
        hint="The others are left as they are."
      >
        {undecided.choices.map((choice) => (
          <Button
            key={choice.path}
            onClick={() => attempt('Opening the photos', () => opening.startProject(undecided.photos, choice))}
          >
            {choice.path}
          </Button>
        ))}
      </Welcome>
    );
  }
  const hint = opening.mustReopen.value
    ? 'Your work is saved. Open the same folder again to go on.'
    : 'Or drop a folder here. A COCO file in it is loaded too.';
  return (
    <Welcome
      icon={<Tag />}
      title="Label boxes and directions"
      text="Draw a box round each object, then press 1 to 8 for the way it faces. The export is ready for training."
      hint={hint}
    >
      <FileButton primary folder onOpen={opening.openForLabelling}>
        <FolderOpen /> Open a folder
      </FileButton>
      <FileButton onOpen={opening.openForLabelling}>
        <Images /> Open files
      </FileButton>
      <Button onClick={openSample}>
        <Sparkles /> Try the sample
      </Button>
    </Welcome>
  );
}

function BoxCard() {
  const label = state.draft.value ?? state.boxes.value[state.selected.value];
  const shown = label && state.withProposal(label);
  const picture = state.picture.value;
  const rename = (className: string): void => {
    state.className.value = className;
    state.changeBox({ className });
  };
  const degrees = (value?: number): string => (value === undefined ? 'not set' : `${Math.round(value)}°`);
  return (
    <Card title={label ? `Box ${state.selected.value + 1} of ${state.boxes.value.length}` : 'No boxes yet'}>
      {shown ? (
        <>
          <Compass showKeys chosen={shown.azimuth && azimuthSector(shown.azimuth)} onChoose={state.settleBox} />
          {shown !== label && <p class="hint">The model proposes this direction. Enter accepts it.</p>}
          <div class="row even">
            <Slider
              label="Azimuth"
              range={[0, 359, 1]}
              value={shown.azimuth ?? 0}
              shown={degrees(shown.azimuth)}
              onInput={(azimuth, isDone) => state.changeBox({ azimuth }, isDone)}
            />
            <Slider
              label="Elevation"
              range={[-30, 80, 1]}
              value={shown.elevation ?? USUAL_ELEVATION}
              shown={degrees(shown.elevation)}
              onInput={(elevation, isDone) => state.changeBox({ elevation }, isDone)}
            />
          </div>
          <div class="row">
            <Check
              label="Cut off or hidden"
              on={shown.clear === false}
              onChange={(on) => state.changeBox({ clear: !on })}
            />
            <Check label="Ignore" on={!!shown.ignored} onChange={(ignored) => state.changeBox({ ignored })} />
          </div>
        </>
      ) : (
        <p class="hint">Drag on the photo to draw a box. If it shows no object, mark it empty.</p>
      )}
      <div class="row">
        <TextField label="Class" value={label?.className ?? state.className.value} onChange={rename} />
        <Button label="Add a box" disabled={!picture} onClick={() => picture && state.addBox(middleBox(picture))}>
          <Plus />
        </Button>
        <Button label="Remove the box" disabled={!label} onClick={state.removeBox}>
          <Trash2 />
        </Button>
      </div>
    </Card>
  );
}

function FolderCard({ folder }: { folder: state.Folder }) {
  const finished = folder.photos.filter((photo, i) => state.isFinished(photo, state.sheets.value[i])).length;
  return (
    <Card title={`${finished} of ${folder.photos.length} photos done`}>
      <progress aria-label="Photos done" max={folder.photos.length} value={finished} />
      <ModelChoice optional model={state.proposer} />
      <div class="row even">
        <Button kind="primary" onClick={opening.exportLabels}>
          <Download /> Export COCO
        </Button>
        <Button onClick={opening.closeFolder}>Close</Button>
      </div>
      <details>
        <summary>Keys and saved work</summary>
        <dl class="keys">
          {SHORTCUTS.flatMap(([keys, action]) => [
            <dt key={keys}>
              <kbd>{keys}</kbd>
            </dt>,
            <dd key={action}>{action}</dd>,
          ])}
        </dl>
        <p class="hint">Your work is saved in this browser as you go.</p>
        <Button onClick={opening.discardWork}>Discard my changes</Button>
      </details>
    </Card>
  );
}

function PhotoBar({ folder }: { folder: state.Folder }) {
  const [at, { undo, redo }] = [state.index.value, state.history.value];
  const isDone = state.isFinished(folder.photos[at], state.sheets.value[at]);
  const hasBoxes = state.boxes.value.length > 0;
  return (
    <div class="bar">
      <Button label="Previous photo" disabled={at === 0} onClick={() => state.goToPhoto(at - 1)}>
        <ChevronLeft />
      </Button>
      <Button label="Next photo" disabled={at === folder.photos.length - 1} onClick={() => state.goToPhoto(at + 1)}>
        <ChevronRight />
      </Button>
      <span class="grow name">
        <span class="number">{`${at + 1}/${folder.photos.length}`}</span> {folder.photos[at].path}
      </span>
      <span class={`chip ${isDone ? 'good' : ''}`}>{isDone ? (hasBoxes ? 'Done' : 'Empty') : 'To do'}</span>
      <div class="row">
        <Button label="Undo" disabled={undo.length === 0} onClick={() => state.retrace('undo')}>
          <Undo2 />
        </Button>
        <Button label="Redo" disabled={redo.length === 0} onClick={() => state.retrace('redo')}>
          <Redo2 />
        </Button>
        <Button
          kind={hasBoxes ? 'primary' : undefined}
          disabled={!state.picture.value}
          onClick={() => state.finishPhoto()}
        >
          {hasBoxes ? 'Mark done' : 'Mark empty'}
        </Button>
      </div>
    </div>
  );
}

function Workbench({ folder }: { folder: state.Folder }) {
  usePhotoAndProposals();
  useKeys(pressKey);
  const model = state.proposer.value;
  const halfSize = useResult('Loading the model', () => model?.load(), [model])?.geometry?.halfSize;
  const { picture, problem } = state.loaded.value ?? {};
  return (
    <main>
      <div class="work">
        {picture ? (
          <Stage
            picture={picture}
            label="The photo and its boxes"
            overlay={(dot) => state.picture.value && <LabelOverlay size={picture} dot={dot} halfSize={halfSize} />}
          />
        ) : (
          <div class="stage">{problem && <p role="alert">{problem}</p>}</div>
        )}
        <PhotoBar folder={folder} />
        <p class="hint caption">Drag inside the selected box to turn it. The orange face is the front.</p>
      </div>
      <aside>
        <BoxCard />
        <FolderCard folder={folder} />
      </aside>
    </main>
  );
}

export function LabelScreen() {
  useEffect(() => void opening.reopenLastFolder(), []);
  const folder = state.folder.value;
  if (folder && !opening.undecided.value) return <Workbench folder={folder} />;
  return (
    <main class="alone">
      <Start />
    </main>
  );
}
