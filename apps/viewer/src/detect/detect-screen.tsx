import { useSignal } from '@preact/signals';
import { Camera, Images, ScanSearch, Sparkles } from 'lucide-preact';
import { copyOf, type Picture } from '../media/photo.ts';
import { Button, FileButton, Welcome } from '../widgets/controls.tsx';
import { CameraCard } from './camera-card.tsx';
import { ResultStage } from './result-stage.tsx';
import { ResultsCard } from './results-card.tsx';
import { SearchCard } from './search-card.tsx';
import { SourceBar, SourceStrip } from './source-bar.tsx';
import * as state from './state.ts';
import { WhyDialog } from './why-dialog.tsx';

function Start() {
  return (
    <Welcome
      icon={<ScanSearch />}
      title="Find objects, and see which way they face"
      text="Each one gets a 3D box, an azimuth and an elevation. It all runs in this page, so no photo is uploaded."
      hint="Or drop or paste photos, videos, a .vsm model, or your own YOLO detector as an ONNX file."
    >
      <Button kind="primary" onClick={state.openSample}>
        <Sparkles /> Try the sample
      </Button>
      <FileButton onOpen={state.openForDetection}>
        <Images /> Open files
      </FileButton>
      <Button single onClick={state.startCamera}>
        <Camera /> Use the camera
      </Button>
    </Welcome>
  );
}

export function DetectScreen() {
  const explained = useSignal<Picture | undefined>(undefined);
  const source = state.source.value;
  const hasPicture = source?.kind === 'photo' || !!state.player.feed.value;
  const explain = async (): Promise<void> => {
    if (state.player.feed.value?.isFile) state.player.feed.value.video.pause();
    explained.value = state.picture.value && (await copyOf(state.picture.value));
  };
  const closeWhy = (): void => {
    explained.value?.bitmap.close();
    explained.value = undefined;
  };
  return (
    <main>
      <div class="work">
        {source ? <ResultStage /> : <Start />}
        {source && <SourceBar source={source} />}
        {hasPicture && (
          <p class="hint caption">
            <span class="front-swatch" /> The orange face is the front. Press an object to pick it out.
          </p>
        )}
        <SourceStrip />
      </div>
      <aside>
        <SearchCard />
        <CameraCard />
        {hasPicture && <ResultsCard onWhy={explain} />}
      </aside>
      {explained.value && <WhyDialog picture={explained.value} onClose={closeWhy} />}
    </main>
  );
}
