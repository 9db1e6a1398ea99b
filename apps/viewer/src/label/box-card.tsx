import { azimuthSector } from '@viewsphere/core/internal';
import { Plus, Trash2 } from 'lucide-preact';
import { middleBox } from '../widgets/box-editing.tsx';
import { Button, Card, Check, Compass, Slider, TextField } from '../widgets/controls.tsx';
import { USUAL_ELEVATION } from './label-overlay.tsx';
import * as state from './state.ts';

export function BoxCard() {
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
