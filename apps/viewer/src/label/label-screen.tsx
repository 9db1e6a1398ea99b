import { ChevronLeft, ChevronRight, FolderOpen, Images, Redo2, Sparkles, Tag, Undo2 } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { attempt } from '../shell/status.ts';
import { Button, FileButton, Welcome } from '../widgets/controls.tsx';
import { useKeys } from '../widgets/keys.ts';
import { Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { samples } from '../workers/clients.ts';
import { BoxCard } from './box-card.tsx';
import { FolderCard } from './folder-card.tsx';
import { LabelOverlay } from './label-overlay.tsx';
import * as opening from './opening.ts';
import { usePhotoAndProposals } from './proposals.ts';
import { pressKey } from './shortcuts.ts';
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
