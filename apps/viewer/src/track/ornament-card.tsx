import { Box, FolderOpen, Globe } from 'lucide-preact';
import type { OpenedFile } from '../media/files.ts';
import { Button, Card, Check, Choice, FileButton, Slider } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import { exportPage } from './export-page.ts';
import { attach, GLOBE, ornament, placement, showsOrnament } from './ornament.ts';
import { type Placement, STANCES } from './placement.ts';
import { addMeshes, shelf } from './shelf.ts';

function adjust(change: Partial<Placement>): void {
  placement.value = { ...placement.value, ...change };
}

function learnInstead(opened: OpenedFile): void {
  addMeshes([opened], []);
  ornament.value = GLOBE;
}

export function OrnamentCard() {
  const [{ name, opened }, { stance, size, turnDegrees }] = [ornament.value, placement.value];
  return (
    <Card title="Attached model">
      <div class="row">
        <Check label={name} on={showsOrnament.value} onChange={(on) => set(showsOrnament, on)} />
        <FileButton accept=".glb,.gltf" onOpen={([file]) => attach(file)}>
          <FolderOpen /> Open a GLB
        </FileButton>
      </div>
      <Choice label="Stance" items={STANCES} chosen={stance} onChoose={(chosen) => adjust({ stance: chosen })} />
      <div class="row even">
        <Slider
          label="Size"
          value={size}
          shown={`${Math.round(100 * size)}%`}
          range={[0.1, 3, 0.05]}
          onInput={(value) => adjust({ size: value })}
        />
        <Slider
          label="Turn"
          value={turnDegrees}
          shown={`${turnDegrees}°`}
          range={[-180, 180, 15]}
          onInput={(value) => adjust({ turnDegrees: value })}
        />
      </div>
      {opened && (
        <Button onClick={() => learnInstead(opened)}>
          <Box /> Track it as an object instead
        </Button>
      )}
      <Button disabled={shelf.value.length === 0} onClick={exportPage}>
        <Globe /> Export as a page
      </Button>
    </Card>
  );
}
