import { useSignal } from '@preact/signals';
import { Pause, Play, X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { FeedPlayer } from '../media/feed.ts';
import { Button } from './controls.tsx';

interface FeedBarProps {
  readonly player: FeedPlayer;
  /** The work on the latest frame. */
  readonly milliseconds?: number;
  readonly onClose: () => void;
}

/** Pause, seek and close, with the rate at which frames are being worked through. */
export function FeedBar({ player, milliseconds, onClose }: FeedBarProps) {
  const feed = player.feed.value;
  const state = useSignal({ paused: false, time: 0 });
  useEffect(() => {
    if (!feed) return;
    const { video } = feed;
    const update = (): void => {
      state.value = { paused: video.paused, time: video.currentTime };
    };
    Object.assign(video, { onplay: update, onpause: update, ontimeupdate: update });
    update();
  }, [feed]);
  if (!feed) return null;
  const { video, name, isFile } = feed;
  const { paused, time } = state.value;
  const seek = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    video.currentTime = currentTarget.valueAsNumber;
  };
  return (
    <div class="bar">
      <Button label={paused ? 'Play' : 'Pause'} onClick={() => (paused ? video.play() : video.pause())}>
        {paused ? <Play /> : <Pause />}
      </Button>
      <span class="grow name">{name}</span>
      {isFile && Number.isFinite(video.duration) && (
        <input
          class="grow"
          type="range"
          aria-label="Time"
          max={video.duration}
          step="any"
          value={time}
          onInput={seek}
        />
      )}
      <span class="chip number">{paused ? 'Paused' : <>{player.framesPerSecond} frames/s</>}</span>
      {!!milliseconds && !paused && <span class="chip number">{milliseconds.toFixed(1)} ms</span>}
      <Button label="Close" onClick={onClose}>
        <X />
      </Button>
    </div>
  );
}
