import { ChevronLeft, ChevronRight, FolderOpen, Images, Redo2, Sparkles, Tag, Undo2 } from 'lucide-preact';
import { useEffect, useMemo } from 'preact/hooks';
import { attemptOnce } from '../shell/status.ts';
import { Button, FileButton, Welcome } from '../widgets/controls.tsx';
import { useKeys } from '../widgets/keys.ts';
import { Stage } from '../widgets/stage.tsx';
import { useResult } from '../widgets/use-result.ts';
import { createZoom } from '../widgets/zoom.ts';
import { samples } from '../workers/clients.ts';
import { BoxCard } from './box-card.tsx';
import { ClassCard } from './class-card.tsx';
import * as edits from './editor.ts';
import { FolderCard, OtherWorkCard } from './folder-card.tsx';
import { LabelOverlay } from './label-overlay.tsx';
import * as opening from './opening.ts';
import { usePhotoAndProposals } from './proposals.ts';
import { pressKey } from './shortcuts.ts';
import * as state from './state.ts';

function openSample(): Promise<void> {
  return attemptOnce('Rendering photos', async () =>
    opening.startProject((await samples.streets()).map((file) => ({ path: file.name, file }))),
  );
}

function Start({ question }: { question?: opening.Question }) {
  if (question?.kind === 'which file') {
    return (
      <Welcome
        icon={<Tag />}
        title="Which labels?"
        text="This folder holds several COCO files."
        hint="Each has its own saved work. The others are left as they are."
      >
        {question.choices.map((coco) => (
          <Button key={coco.path} onClick={() => opening.openProject(question.photos, coco)}>
            {coco.path}
          </Button>
        ))}
      </Welcome>
    );
  }
  const elsewhere = question?.kind === 'in another tab';
  return (
    <Welcome
      icon={<Tag />}
      title={elsewhere ? 'These photos are open in another tab' : 'Label boxes and directions'}
      text={
        elsewhere
          ? 'All your work went with them. One tab edits at a time, so that neither overwrites the other.'
          : 'Draw a box round each object, then press 1 to 8 for the way it faces. The export is ready for training.'
      }
      hint={
        question?.kind === 'open again'
          ? 'Your work is saved. Open the same folder again to go on.'
          : 'Or drop a folder here. A COCO file in it is loaded too.'
      }
    >
      {elsewhere && (
        <Button kind="primary" onClick={opening.continueHere}>
          Continue here
        </Button>
      )}
      <FileButton primary={!elsewhere} folder onOpen={opening.openForLabelling}>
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

function Verdict({ editor }: { editor: edits.Editor }) {
  if (state.problem.value) {
    return (
      <Button single kind="primary" onClick={() => state.edit(edits.skipPhoto)}>
        Skip
      </Button>
    );
  }
  const isShown = !!state.picture.value;
  return (
    <>
      <Button single disabled={!isShown || !edits.canMarkEmpty(editor)} onClick={() => state.edit(edits.markEmpty)}>
        Mark empty
      </Button>
      <Button
        single
        kind="primary"
        disabled={!isShown || edits.boxesOf(editor).length === 0}
        onClick={() => state.edit(edits.markDone)}
      >
        Mark done
      </Button>
    </>
  );
}

function PhotoBar({ editor }: { editor: edits.Editor }) {
  const { project, index, undo, redo } = editor;
  const status = edits.statusOf(editor, index);
  const words = { open: 'To do', skipped: 'Skipped', done: edits.boxesOf(editor).length > 0 ? 'Done' : 'Empty' };
  const go = (step: number) => () => state.edit(edits.goToPhoto, index + step);
  return (
    <div class="bar">
      <Button label="Previous photo" disabled={index === 0} onClick={go(-1)}>
        <ChevronLeft />
      </Button>
      <Button label="Next photo" disabled={index === project.photos.length - 1} onClick={go(1)}>
        <ChevronRight />
      </Button>
      <span class="grow name">
        <span class="number">{`${index + 1}/${project.photos.length}`}</span> {project.photos[index].path}
      </span>
      <span class={`chip ${status === 'done' ? 'good' : ''}`}>{words[status]}</span>
      <div class="row">
        <Button label="Undo" disabled={undo.length === 0} onClick={() => state.edit(edits.retrace, 'undo')}>
          <Undo2 />
        </Button>
        <Button label="Redo" disabled={redo.length === 0} onClick={() => state.edit(edits.retrace, 'redo')}>
          <Redo2 />
        </Button>
        <Verdict editor={editor} />
      </div>
    </div>
  );
}

function Workbench({ session }: { session: state.Session }) {
  const { editor, proposer, otherWork } = session;
  const { picture, problem } = state.loaded.value ?? {};
  const zoom = useMemo(createZoom, [picture]);
  usePhotoAndProposals();
  useKeys((event) => pressKey(event, state.session.peek()?.editor ?? editor, zoom));
  const halfSize = useResult('Loading the model', () => proposer?.load(), [proposer])?.geometry?.halfSize;
  const overlay = (dot: number) =>
    state.picture.value && <LabelOverlay editor={editor} size={state.picture.value} dot={dot} halfSize={halfSize} />;
  return (
    <main>
      <div class="work">
        {picture ? (
          <Stage picture={picture} label="The photo and its boxes" zoom={zoom} overlay={overlay} />
        ) : (
          <div class="stage">{problem && <p role="alert">{problem}</p>}</div>
        )}
        <PhotoBar editor={editor} />
        <p class="hint caption">
          Drag inside the selected box to turn it; deselect it to draw there. The orange face is the front.
        </p>
      </div>
      <aside>
        {otherWork && <OtherWorkCard work={otherWork} />}
        <BoxCard editor={editor} />
        <ClassCard chosen={session.className} />
        <FolderCard session={session} />
      </aside>
    </main>
  );
}

export function LabelScreen() {
  useEffect(() => void opening.reopenLastFolder(), []);
  const [session, question] = [state.session.value, opening.question.value];
  if (session && !question) return <Workbench session={session} />;
  return (
    <main class="alone">
      <Start question={question} />
    </main>
  );
}
