import { plural } from '@viewsphere/core/internal';
import { Download, FolderOpen, X } from 'lucide-preact';
import { classModels } from '../shell/models.ts';
import { Button, Card, Check, Choice, FileButton } from '../widgets/controls.tsx';
import { statusOf } from './editor.ts';
import * as opening from './opening.ts';
import type { OtherWork } from './saved-work.ts';
import { SHORTCUTS } from './shortcuts.ts';
import { type Session, update } from './state.ts';

export function OtherWorkCard({ work: { folderName, cocoPath, keys } }: { work: OtherWork }) {
  return (
    <Card title="Saved work from elsewhere">
      <p class="hint">
        You worked on {plural(keys.filter(Boolean).length, 'photo')} of these in {folderName && `${folderName}/`}
        {cocoPath}. A copy leaves that work as it is.
      </p>
      <div class="row even">
        <Button onClick={opening.copyOtherWork}>Copy it here</Button>
        <Button onClick={() => update({ otherWork: undefined })}>No, thanks</Button>
      </div>
    </Card>
  );
}

export function FolderCard({ session: { editor, proposer, proposesForAll } }: { session: Session }) {
  const statuses = editor.sheets.map((_, i) => statusOf(editor, i));
  const [done, skipped] = ['done', 'skipped'].map((wanted) => statuses.filter((status) => status === wanted).length);
  return (
    <Card title={`${done} of ${statuses.length} photos done${skipped > 0 ? `, ${skipped} skipped` : ''}`}>
      <progress aria-label="Photos done" max={statuses.length} value={done + skipped} />
      <div class="row even">
        <Button kind="primary" onClick={opening.exportLabels}>
          <Download /> Export COCO
        </Button>
        <FileButton folder label="Open a folder" onOpen={opening.openForLabelling}>
          <FolderOpen />
        </FileButton>
        <Button label="Close" onClick={opening.closeFolder}>
          <X />
        </Button>
      </div>
      <Choice
        label="Model"
        items={[undefined, ...classModels.value]}
        chosen={proposer}
        nameOf={(model) => model?.name ?? 'None'}
        onChoose={(model) => update({ proposer: model })}
      />
      {proposer && (
        <div class="row">
          <Check
            label="Directions for other classes too"
            on={!!proposesForAll}
            onChange={(on) => update({ proposesForAll: on })}
          />
        </div>
      )}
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
