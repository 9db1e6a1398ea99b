import { plural } from '@viewsphere/core/internal';
import { Download, Plus, Trash2 } from 'lucide-preact';
import { pictureOf } from '../media/photo.ts';
import { instanceModels } from '../shell/models.ts';
import { Button, Card, TextField } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import { Stage } from '../widgets/stage.tsx';
import { downloadShelf, isLearning, removeView, renameObject, reportOf, reports, type View, views } from './shelf.ts';
import { objectName } from './state.ts';

const MAX_NAMES_SHOWN = 8;

function ViewRow({ view }: { view: View }) {
  const report = reportOf(view);
  if (!report) return null;
  const { thumbnail, box } = view;
  const scale = thumbnail.width / box[2];
  const dots = report.keypoints.map(([x, y]) => `M${(x - box[0]) * scale} ${(y - box[1]) * scale}h0`).join('');
  const title = `${view.name}, view ${report.view + 1}`;
  const problems = report.hasPose
    ? report.problems
    : [...report.problems, 'it gives no 3D pose: add a view between it and the others'];
  return (
    <li>
      <Stage
        picture={pictureOf(thumbnail)}
        label={`The keypoints of ${title}`}
        overlay={() => <path class="keypoints" d={dots} />}
      />
      <div class="grow">
        <p class="name">{title}</p>
        <span class={`chip ${report.rating}`}>{report.rating}</span>{' '}
        <span class="number">{plural(report.keypoints.length, 'keypoint')}</span>
        {problems.map((problem) => (
          <p key={problem} class="hint">{`${problem[0].toUpperCase()}${problem.slice(1)}.`}</p>
        ))}
      </div>
      <Button kind="quiet" label={`Remove ${title}`} onClick={() => removeView(view)}>
        <Trash2 />
      </Button>
    </li>
  );
}

export function ViewsCard() {
  const names = new Set(reports.value.map(({ name }) => name));
  const loaded = [...names].filter((name) => !views.value.some((view) => view.name === name));
  const rename = (name: string): void => {
    // Typing the name of another object goes back to that one.
    if (!names.has(name) && views.value.some((view) => view.name === objectName.value))
      renameObject(objectName.value, name);
    objectName.value = name;
  };
  const startAnother = (): void => {
    let number = names.size + 1;
    while (names.has(`object ${number}`)) number++;
    objectName.value = `object ${number}`;
  };
  return (
    <Card title="Views">
      <div class="row">
        <TextField label="Name" value={objectName.value} onChange={rename} />
        <Button label="Start another object" disabled={!names.has(objectName.value)} onClick={startAnother}>
          <Plus />
        </Button>
      </div>
      {loaded.length > 0 && (
        <div class="row">
          <p class="hint grow">
            Loaded: {loaded.slice(0, MAX_NAMES_SHOWN).join(', ')}
            {loaded.length > MAX_NAMES_SHOWN && ` and ${loaded.length - MAX_NAMES_SHOWN} more`}.
          </p>
          <Button kind="quiet" label="Unload the models" onClick={() => set(instanceModels, [])}>
            <Trash2 />
          </Button>
        </div>
      )}
      {names.size === 0 && (
        <p class="hint">None yet. Printed, matt things work best. Add a view for about every 30° of turn.</p>
      )}
      <ul class="list">
        {views.value.map((view) => (
          <ViewRow key={view.id} view={view} />
        ))}
      </ul>
      <Button disabled={names.size === 0 || isLearning.value} onClick={downloadShelf}>
        <Download /> Download the model
      </Button>
    </Card>
  );
}
