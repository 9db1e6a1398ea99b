import type { Axis, MeshAxes, PartGeometry, Mesh as Triangles } from '@viewsphere/core';
import { SECTOR_DEGREES } from '@viewsphere/core/internal';
import { partColour } from '@viewsphere/io/internal';
import { Copy, Download, FolderOpen, Sparkles, X } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { BufferAttribute, BufferGeometry, DoubleSide, Group, Mesh, MeshStandardMaterial } from 'three';
import { download } from '../media/files.ts';
import { classModels } from '../shell/models.ts';
import { attempt, tell } from '../shell/status.ts';
import { OrbitView } from '../three/orbit-view.tsx';
import { createGround, eyeAt } from '../three/props.ts';
import { Button, Card, Choice, Compass, FileButton } from '../widgets/controls.tsx';
import { set } from '../widgets/set-signal.ts';
import { useResult } from '../widgets/use-result.ts';
import { vision } from '../workers/clients.ts';
import { cadArgument } from './cad-argument.ts';
import { createEllipsoids, exportEllipsoids } from './ellipsoids.ts';
import {
  direction,
  hiddenParts,
  opened,
  openForGeometry,
  openSampleMesh,
  setAxis,
  showModel,
  shownModel,
} from './state.ts';

const AXES: readonly Axis[] = ['x', 'y', 'z', '-x', '-y', '-z'];

function createContent(geometry: PartGeometry | undefined, triangles: Triangles | undefined): Group {
  const content = new Group();
  let floor = -(geometry?.halfSize[1] ?? 0);
  if (geometry)
    content.add(createEllipsoids(geometry, direction.value, { hidden: hiddenParts.value, isFaint: !!triangles }));
  if (triangles) {
    const shape = new BufferGeometry().setAttribute('position', new BufferAttribute(triangles.positions, 3));
    shape.setIndex(new BufferAttribute(triangles.triangles, 1)).computeBoundingBox();
    floor = Math.min(floor, shape.boundingBox?.min.y ?? 0);
    const look = { color: 0xaab4c6, flatShading: true, side: DoubleSide };
    content.add(new Mesh(shape, new MeshStandardMaterial(look)));
  }
  return content.add(createGround(floor, 1.25, 1));
}

function PartSwitches({ geometry: { grid, mixtures } }: { geometry: PartGeometry }) {
  const toggle = (part: number): void => {
    const hidden = new Set(hiddenParts.value);
    if (!hidden.delete(part)) hidden.add(part);
    hiddenParts.value = hidden;
  };
  return (
    <div class="parts" style={{ '--columns': grid.columns }}>
      {mixtures[direction.value].map(({ weights }, part) => (
        <button
          key={part}
          type="button"
          style={{ '--colour': partColour(part) }}
          aria-label={`Part ${part + 1}`}
          aria-pressed={weights.length > 0 && !hiddenParts.value.has(part)}
          disabled={weights.length === 0}
          onClick={() => toggle(part)}
        />
      ))}
    </div>
  );
}

function CadArgument({ text }: { text: string }) {
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    tell('Copied. Add it to viewsphere train.');
  };
  return (
    <div class="row">
      <code class="grow">{text}</code>
      <Button label="Copy" disabled={!isSecureContext} onClick={() => attempt('Copying', copy)}>
        <Copy />
      </Button>
    </div>
  );
}

function MeshCard({ better, className }: { better?: MeshAxes; className?: string }) {
  const mesh = opened.value;
  const close = (): void => {
    opened.value = undefined;
  };
  return (
    <Card title="Your mesh">
      {mesh ? (
        <>
          <p class="hint">Choose axes until it stands upright and faces the orange arrow.</p>
          <div class="row even">
            <Choice label="Up" items={AXES} chosen={mesh.axes.up} onChoose={(axis) => setAxis('up', axis)} />
            <Choice label="Front" items={AXES} chosen={mesh.axes.front} onChoose={(axis) => setAxis('front', axis)} />
          </div>
          {better && (
            <Button kind="primary" onClick={() => set(opened, { ...mesh, axes: better })}>
              up={better.up}, front={better.front} fits “{className}” better
            </Button>
          )}
          <CadArgument text={cadArgument(mesh.name, mesh.axes)} />
        </>
      ) : (
        <p class="hint">
          Drop a GLB, glTF, OBJ, STL or PLY file to see it among the parts and to find its up and front.
        </p>
      )}
      <div class="row even">
        <FileButton onOpen={openForGeometry}>
          <FolderOpen /> Open
        </FileButton>
        <Button onClick={mesh ? close : openSampleMesh}>
          {mesh ? <X /> : <Sparkles />} {mesh ? 'Remove' : 'Sample'}
        </Button>
      </div>
    </Card>
  );
}

export function GeometryScreen() {
  const [model, mesh] = [shownModel.value, opened.value];
  const { geometry, names } = useResult('Loading the model', () => model?.load(), [model]) ?? {};
  const turned = useResult('Turning the mesh', () => mesh && vision.turnMesh(mesh.mesh, mesh.axes, geometry), [
    mesh,
    geometry,
  ]);
  const content = useMemo(
    () => createContent(geometry, turned?.mesh),
    [geometry, turned, direction.value, hiddenParts.value],
  );
  const save = (shape: PartGeometry) =>
    attempt('Exporting', async () => download('mixtures.glb', await exportEllipsoids(shape, direction.value)));
  return (
    <main>
      <div class="work">
        <OrbitView
          label="The parts in 3D. Arrow keys turn the view."
          content={content}
          eye={eyeAt(direction.value * SECTOR_DEGREES, 18, 3.9)}
        />
        <p class="hint caption">
          Each ellipsoid shows where one part lies in 3D. Drag to orbit. The arrow marks the front.
        </p>
      </div>
      <aside>
        <Card title="Base viewpoint">
          <Choice<typeof model>
            label="Model"
            items={classModels.value}
            chosen={model}
            nameOf={(one) => one?.name ?? ''}
            onChoose={showModel}
          />
          <Compass chosen={direction.value} onChoose={(value) => set(direction, value)} />
        </Card>
        <MeshCard better={turned?.better} className={names?.[0]} />
        {geometry && (
          <Card title="Parts">
            <p class="hint">The grid that cuts the object's box. Press a cell to hide it.</p>
            <PartSwitches geometry={geometry} />
            <Button onClick={() => save(geometry)}>
              <Download /> Export GLB
            </Button>
          </Card>
        )}
      </aside>
    </main>
  );
}
