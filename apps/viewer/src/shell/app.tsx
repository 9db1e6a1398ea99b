import { useSignal } from '@preact/signals';
import { Box, Orbit, ScanSearch, ShieldCheck, Tag, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { DetectScreen } from '../detect/detect-screen.tsx';
import { openForDetection } from '../detect/state.ts';
import { GeometryScreen } from '../geometry/geometry-screen.tsx';
import { openForGeometry } from '../geometry/state.ts';
import { LabelScreen } from '../label/label-screen.tsx';
import { openForLabelling } from '../label/opening.ts';
import { type Arrival, droppedFiles, type OpenedFile, pickedFiles } from '../media/files.ts';
import { openForTracking } from '../track/state.ts';
import { TrackScreen } from '../track/track-screen.tsx';
import { screenName } from './screen.ts';
import { complain, dismiss, notices, tasks } from './status.ts';

const SCREENS = {
  detect: { title: 'Detect', Icon: ScanSearch, Screen: DetectScreen, open: openForDetection },
  track: { title: 'Learn and track', Icon: Box, Screen: TrackScreen, open: openForTracking },
  geometry: { title: 'Geometry', Icon: Orbit, Screen: GeometryScreen, open: openForGeometry },
  label: { title: 'Label', Icon: Tag, Screen: LabelScreen, open: openForLabelling },
};

const open = (files: readonly OpenedFile[], arrival: Arrival): Promise<void> =>
  SCREENS[screenName.value].open(files, arrival);

/** Hands files that are dropped or pasted anywhere to the screen that is showing. */
function DropCatcher() {
  const hovering = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, handle: (event: WindowEventMap[Name]) => void) =>
      addEventListener(name, handle, { signal: listening.signal });
    on('dragover', (event) => {
      hovering.value = event.dataTransfer?.types.includes('Files') ?? false;
      if (hovering.value) event.preventDefault();
    });
    on('dragleave', (event) => {
      if (!event.relatedTarget) hovering.value = false;
    });
    on('drop', (event) => {
      hovering.value = false;
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      droppedFiles(event.dataTransfer)
        .then((files) => open(files, 'dropped'))
        .catch(complain);
    });
    on('paste', ({ clipboardData }) => {
      if (clipboardData?.files.length) open(pickedFiles(clipboardData.files), 'pasted').catch(complain);
    });
    return () => listening.abort();
  }, []);
  return hovering.value ? <div class="drop-veil">Drop to open</div> : null;
}

function Notices() {
  const task = tasks.value.at(-1);
  return (
    <div class="notices">
      <div role="status">
        {task && (
          <p class="notice busy">
            <span class="spinner" />
            {task.label}…
          </p>
        )}
      </div>
      {notices.value.map((notice) => (
        <p key={notice.text} class={`notice ${notice.tone}`} role={notice.tone === 'error' ? 'alert' : 'status'}>
          <span>{notice.text}</span>
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
            <X />
          </button>
        </p>
      ))}
    </div>
  );
}

export function App() {
  const { Screen } = SCREENS[screenName.value];
  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" />
          viewsphere
        </h1>
        <nav aria-label="Screens">
          {Object.entries(SCREENS).map(([name, { title, Icon }]) => (
            <a key={name} href={`#${name}`} aria-current={name === screenName.value ? 'page' : undefined}>
              <Icon />
              {title}
            </a>
          ))}
        </nav>
        <p class="privacy">
          <ShieldCheck />
          Stays on this device
        </p>
      </header>
      <Screen />
      <Notices />
      <DropCatcher />
    </>
  );
}
