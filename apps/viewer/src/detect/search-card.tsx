import { plural } from '@viewsphere/core/internal';
import { Camera, Download, Images, X } from 'lucide-preact';
import { classModels, type Model, searchedModels } from '../shell/models.ts';
import { Button, Card, FileButton, Slider } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import { downloadCoco, downloadJson } from './downloads.ts';
import { percent } from './results-card.tsx';
import { network, setup } from './setup.ts';
import { type Source, searchOf } from './sources.ts';
import * as state from './state.ts';

/** The last one cannot be turned off, since a search for nothing would look like one that found nothing. */
function ModelSwitches() {
  const [all, chosen] = [classModels.value, searchedModels.value];
  const toggle = (model: Model): void => {
    const next = all.filter((one) => chosen.includes(one) !== (one === model));
    if (next.length > 0) searchedModels.value = next;
  };
  return (
    <fieldset class="tags" aria-label="Models">
      {all.map((model) => (
        <button key={model.serial} type="button" aria-pressed={chosen.includes(model)} onClick={() => toggle(model)}>
          <span class="name">{model.name}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Downloads({ source }: { source: Source }) {
  const [{ key }, photos] = [setup.value, state.photos.value];
  // Reading the count keeps this up to date as frames come in.
  const frames = source.kind === 'clip' && state.frameCount.value > 0 ? (source.logs.get(key)?.length ?? 0) : 0;
  const isReady = source.kind === 'clip' ? frames > 0 : photos.every((photo) => searchOf(photo, key));
  return (
    <div class="row even">
      <span class="number">{source.kind === 'clip' ? plural(frames, 'frame') : plural(photos.length, 'photo')}</span>
      <Button disabled={!isReady} onClick={downloadJson}>
        <Download /> JSON
      </Button>
      <Button disabled={!isReady} onClick={downloadCoco}>
        <Download /> COCO
      </Button>
    </div>
  );
}

export function SearchCard() {
  const [threshold, source] = [state.threshold.value, state.source.value];
  return (
    <Card title="Search for">
      <ModelSwitches />
      {network.value && (
        <div class="row">
          <span class="grow name">Boxes from {network.value.name}</span>
          <Button label="Stop using this detector" onClick={() => set(network, undefined)}>
            <X />
          </Button>
        </div>
      )}
      <Slider
        label="Threshold"
        range={[0, 1, 0.01]}
        value={threshold}
        shown={percent(threshold)}
        onInput={(value) => set(state.threshold, value)}
      />
      {source ? (
        <>
          <div class="row even">
            <FileButton onOpen={state.openForDetection}>
              <Images /> Open files
            </FileButton>
            <Button single onClick={state.startCamera}>
              <Camera /> Camera
            </Button>
          </div>
          <Downloads source={source} />
        </>
      ) : (
        <p class="hint">Choose any of these. For another class, label some photos here and run viewsphere train.</p>
      )}
    </Card>
  );
}
