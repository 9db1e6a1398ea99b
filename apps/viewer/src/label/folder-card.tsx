import { Download } from 'lucide-preact';
import { Button, Card, ModelChoice } from '../widgets/controls.tsx';
import * as opening from './opening.ts';
import { SHORTCUTS } from './shortcuts.ts';
import * as state from './state.ts';

export function FolderCard({ folder }: { folder: state.Folder }) {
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
