import { azimuthSector, plural } from '@viewsphere/core/internal';
import { Plus, Trash2 } from 'lucide-preact';
import { middleBox } from '../widgets/box-editing.tsx';
import { Button, Card, Check, Choice, Compass, Slider } from '../widgets/controls.tsx';
import * as edits from './editor.ts';
import { USUAL_ELEVATION } from './label-overlay.tsx';
import type { LabelBox } from './project.ts';
import { adjustBox, classes, draft, drawBox, edit, picture } from './state.ts';

const degrees = (value?: number): string => (value === undefined ? 'not set' : `${Math.round(value)}°`);

function BoxFields({ label, shown }: { label: LabelBox; shown: LabelBox }) {
  return (
    <>
      <Compass
        showKeys
        chosen={shown.azimuth && azimuthSector(shown.azimuth)}
        onChoose={(direction) => edit(edits.settleBox, direction)}
      />
      {shown !== label && <p class="hint">The model proposes this direction. Enter accepts it.</p>}
      <div class="row even">
        <Slider
          label="Azimuth"
          range={[0, 359, 1]}
          value={shown.azimuth ?? 0}
          shown={degrees(shown.azimuth)}
          onInput={(azimuth, isDone) => adjustBox({ azimuth }, isDone)}
        />
        <Slider
          label="Elevation"
          range={[-30, 80, 1]}
          value={shown.elevation ?? USUAL_ELEVATION}
          shown={degrees(shown.elevation)}
          onInput={(elevation, isDone) => adjustBox({ elevation }, isDone)}
        />
      </div>
      <div class="row">
        <Check label="Cut off or hidden" on={!!shown.obscured} onChange={(obscured) => adjustBox({ obscured })} />
        <Check label="Ignore" on={!!shown.ignored} onChange={(ignored) => adjustBox({ ignored })} />
      </div>
      <Choice
        label="This box is a"
        items={[...new Set([...classes.value.map(({ name }) => name), label.className])]}
        chosen={label.className}
        onChoose={(className) => adjustBox({ className })}
      />
    </>
  );
}

export function BoxCard({ editor }: { editor: edits.Editor }) {
  const [boxes, size] = [edits.boxesOf(editor), picture.value];
  const label = draft.value ?? edits.selectedBox(editor);
  const place = boxes.findIndex(({ key }) => key === label?.key) + 1;
  const unselected = boxes.length > 0 ? `${plural(boxes.length, 'object')}, none selected` : 'No boxes yet';
  return (
    <Card title={label ? `Box ${place} of ${boxes.length}` : unselected}>
      {label ? (
        <BoxFields label={label} shown={edits.withProposal(editor, label)} />
      ) : (
        <p class="hint">
          Drag on the photo to draw a box.{' '}
          {boxes.length > 0 ? 'Press one to select it.' : 'If it shows no object, mark it empty.'}
        </p>
      )}
      <div class="row even">
        <Button disabled={!label} onClick={() => edit(edits.select, undefined)}>
          Deselect
        </Button>
        <Button label="Add a box" disabled={!size} onClick={() => size && drawBox(middleBox(size))}>
          <Plus />
        </Button>
        <Button label="Remove the box" disabled={!label} onClick={() => edit(edits.removeBox)}>
          <Trash2 />
        </Button>
      </div>
    </Card>
  );
}
