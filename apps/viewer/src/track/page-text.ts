import { escapeMarkup } from '@viewsphere/io/internal';

/** Where the model goes in an object's frame. The angles are three.js's, in radians. */
export interface Spot {
  readonly name: string;
  readonly position: readonly number[];
  readonly rotation: readonly number[];
  readonly scale: number;
  readonly occludes: boolean;
}

const short = (value: number): number => Number(value.toPrecision(4));
const list = (values: readonly number[]): string => `[${values.map(short).join(', ')}]`;

function lineOf({ name, position, rotation, scale, occludes }: Spot): string {
  // Inside a script, `</script>` would end it even in a string.
  const quoted = JSON.stringify(name).replaceAll('<', '\\u003c');
  const more = occludes ? ', occludes: true' : '';
  return `      { name: ${quoted}, position: ${list(position)}, rotation: ${list(rotation)}, scale: ${short(scale)}${more} },`;
}

/** The index.html of an exported page, written to be read and changed. */
export function pageText(title: string, modelFile: string, spots: readonly Spot[]): string {
  return `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>${escapeMarkup(title)}</title>
  <style>
    html { background: #111; color: #fff; font: 18px system-ui; text-align: center; text-shadow: 0 0 4px #000; }
  </style>
  <p role="status">This page must be served over HTTPS, or from localhost.</p>
  <script type="importmap">{ "imports": { "three": "./three.min.js" } }</script>
  <script type="module">
    import { clone, GLTFLoader, Group, MeshoptDecoder } from 'three';
    import { createSession } from './viewsphere.min.js';
    import { createStage } from './viewsphere-three.min.js';

    // Where the model goes on each object: +X is right, +Y up and +Z out of its face.
    const spots = [
${spots.map(lineOf).join('\n')}
    ];

    const status = document.querySelector('p');
    const complain = (error) => (status.textContent = error.message);
    status.textContent = 'Point the camera at the object.';

    const session = createSession({ targets: 'objects.vsm' });
    const stage = createStage(session);
    session.on('found', () => (status.textContent = ''));
    session.on('error', complain);
    session.start().catch(complain);

    const { scene: model } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync('${modelFile}');
    for (const { name, position, rotation, scale, occludes } of spots) {
      const place = (anchor) => {
        const holder = new Group().add(clone(model));
        holder.position.fromArray(position);
        holder.rotation.fromArray(rotation);
        holder.scale.setScalar(scale);
        anchor.add(holder);
      };
      stage.eachCopy(name, place, { occludes });
    }
  </script>
</html>
`;
}
