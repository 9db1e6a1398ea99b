// Importing this after A-Frame registers `viewsphere` for the scene and `viewsphere-anchor` for its entities.
import { createSession, type Session } from '@viewsphere/web';
import type { Object3D, PerspectiveCamera, WebGLRenderer } from 'three';
import type { Library } from './library.ts';
import { watchPresence } from './presence.ts';
import type { Fit } from './projection.ts';
import { type Anchors, createRig } from './rig.ts';

interface Entity extends HTMLElement {
  readonly object3D: Object3D;
  readonly sceneEl: SceneElement;
  emit(name: string, detail?: unknown): void;
}

interface SceneElement extends Entity {
  readonly renderer: WebGLRenderer;
  readonly camera: PerspectiveCamera;
  readonly components: { readonly viewsphere?: SceneComponent };
}

interface SceneData {
  readonly targets: string[];
  readonly source: string;
  readonly fit: Fit;
  readonly fieldOfViewDegrees: number;
  readonly autoStart: boolean;
}

interface SceneComponent {
  readonly el: SceneElement;
  readonly data: SceneData;
  session?: Session;
  anchors?: Anchors;
  remove(): void;
}

interface AnchorComponent {
  readonly el: Entity;
  readonly data: { name: string; copy: number; occludes: boolean };
  detach?: () => void;
  update(): void;
  remove(): void;
}

interface AFrame {
  readonly THREE: Library;
  registerComponent(name: string, definition: object): void;
}

/** The scene emits this when it has a new session, so that its entities move to the new anchors. */
const SESSION_EVENT = 'viewsphere-session';

function register({ THREE, registerComponent }: AFrame): void {
  registerComponent('viewsphere-anchor', {
    schema: { name: { default: '' }, copy: { type: 'int', default: -1 }, occludes: { default: false } },
    update(this: AnchorComponent) {
      this.remove();
      const { el, data } = this;
      const { session, anchors } = el.sceneEl.components.viewsphere ?? {};
      const [name, copy] = [data.name || undefined, data.copy < 0 ? undefined : data.copy];
      const rejoin = (): void => this.update();
      el.sceneEl.addEventListener(SESSION_EVENT, rejoin);
      anchors?.anchor(name, { copy, occludes: data.occludes }).add(el.object3D);
      const stopWatching =
        session &&
        watchPresence(
          session,
          { name, copy },
          { onFound: (sighting) => el.emit('found', sighting), onLost: (sighting) => el.emit('lost', sighting) },
        );
      this.detach = () => {
        el.sceneEl.removeEventListener(SESSION_EVENT, rejoin);
        stopWatching?.();
        el.object3D.removeFromParent();
        (el.parentElement as Entity | null)?.object3D?.add(el.object3D);
      };
    },
    remove(this: AnchorComponent) {
      this.detach?.();
      this.detach = undefined;
    },
  });

  registerComponent('viewsphere', {
    sceneOnly: true,
    schema: {
      targets: { type: 'array' },
      source: { default: 'rear' },
      fit: { default: 'cover', oneOf: ['cover', 'contain'] },
      fieldOfViewDegrees: { default: 0 },
      autoStart: { default: true },
    },
    update(this: SceneComponent, before: Partial<SceneData>) {
      const { el, data, session: running } = this;
      const { targets, source, fit } = data;
      const report = (error: Error): void => {
        console.error(error);
        el.emit('viewsphere-error', error);
      };
      if (running && fit === before.fit && data.fieldOfViewDegrees === before.fieldOfViewDegrees) {
        // New targets keep the camera, and a new camera keeps the targets.
        const changes = [
          String(targets) !== String(before.targets) && running.setTargets(targets),
          source !== before.source && running.setSource(source),
          data.autoStart && running.start(),
        ];
        Promise.all(changes).catch(report);
        return;
      }
      this.remove();
      const session = createSession({ targets, source, fieldOfViewDegrees: data.fieldOfViewDegrees || undefined });
      session.on('error', report);
      this.session = session;
      this.anchors = createRig(THREE, session, {
        get renderer() {
          return el.renderer;
        },
        get camera() {
          return el.camera;
        },
        scene: el.object3D,
        fit,
      });
      el.emit(SESSION_EVENT, session);
      if (data.autoStart) session.start().catch(report);
    },
    remove(this: SceneComponent) {
      this.session?.stop();
      this.anchors?.dispose();
    },
  });
}

const { AFRAME } = globalThis as { AFRAME?: AFrame };
if (AFRAME) register(AFRAME);
else if ('document' in globalThis) throw new Error('Load A-Frame before @viewsphere/three/aframe.');
