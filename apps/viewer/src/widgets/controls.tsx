import { DIRECTIONS } from '@viewsphere/core';
import { RADIANS_PER_DEGREE } from '@viewsphere/core/internal';
import { ArrowDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { type OpenedFile, pickedFiles } from '../media/files.ts';

interface FileButtonProps {
  readonly onOpen: (files: OpenedFile[]) => void;
  readonly accept?: string;
  readonly folder?: boolean;
  readonly primary?: boolean;
  /** For a button that shows only an icon. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function FileButton({ onOpen, accept, folder, primary, label, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.length) onOpen(pickedFiles(currentTarget.files));
    // Otherwise choosing the same file again would do nothing.
    currentTarget.value = '';
  };
  return (
    <>
      <Button single kind={primary ? 'primary' : undefined} label={label} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden multiple accept={accept} onChange={open} {...{ webkitdirectory: folder }} />
    </>
  );
}

interface ButtonProps {
  readonly onClick: () => unknown;
  readonly kind?: 'primary' | 'quiet';
  readonly disabled?: boolean;
  /** A double click counts once, since the second would act on what the first brought up. */
  readonly single?: boolean;
  /** For a button that shows only an icon. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Button({ onClick, kind, disabled, single, label, children }: ButtonProps) {
  const press = ({ detail }: MouseEvent): unknown => (single && detail > 1) || onClick();
  return (
    <button type="button" class={kind} disabled={disabled} aria-label={label} title={label} onClick={press}>
      {children}
    </button>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface WelcomeProps {
  readonly icon: ComponentChildren;
  readonly title: string;
  readonly text: string;
  readonly hint: string;
  readonly children: ComponentChildren;
}

/** What a screen shows before anything is opened. */
export function Welcome({ icon, title, text, hint, children }: WelcomeProps) {
  return (
    <div class="welcome">
      <div class="badge">{icon}</div>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="row">{children}</div>
      <p class="hint">{hint}</p>
    </div>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly shown: string;
  readonly range: readonly [min: number, max: number, step: number];
  readonly onInput: (value: number, isDone: boolean) => void;
}

export function Slider({ label, value, shown, range: [min, max, step], onInput }: SliderProps) {
  return (
    <label class="slider">
      <span>{label}</span>
      <span class="number">{shown}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber, false)}
        onChange={(event) => onInput(event.currentTarget.valueAsNumber, true)}
      />
    </label>
  );
}

export function Check({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ChoiceProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly chosen: Item;
  readonly nameOf?: (item: Item) => string;
  readonly onChoose: (item: Item) => void;
}

export function Choice<Item>({ label, items, chosen, nameOf = String, onChoose }: ChoiceProps<Item>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={items.indexOf(chosen)}
        onChange={(event) => onChoose(items[event.currentTarget.selectedIndex])}
      >
        {items.map((item, index) => (
          <option key={index} value={index}>
            {nameOf(item)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Points the way that the nose does, seen from above with the camera at the bottom. */
export function Heading({ azimuth }: { azimuth: number }) {
  return <ArrowDown class="heading" style={{ rotate: `${azimuth}deg` }} />;
}

interface CompassProps {
  readonly chosen?: number;
  readonly showKeys?: boolean;
  readonly onChoose: (direction: number) => void;
}

/** The eight directions, each placed where the nose points. */
export function Compass({ chosen, showKeys, onChoose }: CompassProps) {
  return (
    <div class="compass">
      {DIRECTIONS.map((name, direction) => {
        const angle = direction * 45 * RADIANS_PER_DEGREE;
        const place = {
          gridColumn: `${2 - Math.round(Math.sin(angle))}`,
          gridRow: `${2 + Math.round(Math.cos(angle))}`,
        };
        return (
          <button
            key={name}
            type="button"
            style={place}
            aria-label={name}
            aria-pressed={direction === chosen}
            onClick={({ detail }) => detail < 2 && onChoose(direction)}
          >
            <Heading azimuth={direction * 45} />
            {name}
            {showKeys && <kbd>{direction + 1}</kbd>}
          </button>
        );
      })}
    </div>
  );
}

/** A name, taken when the user has finished typing it. It cannot be left empty. */
export function TextField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (text: string) => void;
}) {
  const finish = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    currentTarget.value = currentTarget.value.trim() || value;
    if (currentTarget.value !== value) onChange(currentTarget.value);
    // A field that only takes names is left empty for the next.
    if (!value) currentTarget.value = '';
    // Otherwise the next shortcut would be typed into it.
    currentTarget.blur();
  };
  return (
    <label class="field grow">
      <span>{label}</span>
      <input key={value} type="text" defaultValue={value} onChange={finish} />
    </label>
  );
}

interface NumberFieldProps {
  readonly label: string;
  readonly value: number | undefined;
  readonly range: readonly [min: number, max: number];
  readonly placeholder: string;
  readonly onChange: (value: number | undefined) => void;
}

/** A number that may be left out. The browser says what is wrong with one that is out of range. */
export function NumberField({ label, value, range: [min, max], placeholder, onChange }: NumberFieldProps) {
  const finish = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    if (field.reportValidity()) onChange(field.value ? field.valueAsNumber : undefined);
  };
  return (
    <label class="field numeric">
      <span>{label}</span>
      <input type="number" step="any" {...{ min, max, placeholder }} defaultValue={value} onChange={finish} />
    </label>
  );
}
