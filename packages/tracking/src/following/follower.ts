import { homographyZoom, type Matrix3, multiply3, type Point, similarity, transformPoint } from '@viewsphere/core';
import type { CellMap } from '@viewsphere/kernels';
import type { LiveView } from '../live-view.ts';
import type { Picture } from '../picture.ts';
import { isLocked, type Sighting } from '../recognition/verification.ts';
import type { Alignment } from './alignment.ts';
import { correlateNear, measurePlacement, meritOf, type Placement, scanFrame } from './correlation.ts';
import { blendCells, COARSE, FINE, type Template } from './template.ts';

/** An alignment this complete needs no correlation to back it. */
const FIRM_SHARE = 0.6;
/** The merit needed to go on following, to update the recent look, and to take up a place found by a scan. */
const HOLD_MERIT = 0.42;
const LEARN_MERIT = 0.5;
const REFIND_MERIT = 0.58;
/** However well the recent look fits, some learnt view must fit this well. */
const HOLD_LIKENESS = 0.28;
/** The recent look forgets with this time constant. */
const MEMORY_SECONDS = 0.3;
/** A lost object is still reported for this long, and sought by its look for this long. */
const COAST_SECONDS = 0.2;
const SCAN_SECONDS = 3;
const ALIGNMENT_SLACK = 0.03;
const ROUGH_VELOCITY_TRUST = 0.6;
/** How many other views are tried in one frame. */
const RIVAL_VIEWS = 2;

/** Follows one object from frame to frame. */
export class Follower {
  readonly #views: readonly LiveView[];
  #placement: Placement;
  #alignment: Alignment | undefined;
  #recent: CellMap;
  /** The coarse look at the last sure sight, for scans. */
  #lastLook: Template | undefined;
  /** In pixels a second. */
  #velocity: Point = [0, 0];
  #seenSeconds: number;
  #nowSeconds: number;
  #turn = 0;

  constructor(
    views: readonly LiveView[],
    sighting: Pick<Sighting, 'view' | 'homography' | 'alignment'>,
    frame: Picture,
    timeSeconds: number,
  ) {
    const { view, homography, alignment } = sighting;
    this.#views = views;
    this.#recent = view.cellsIn(frame, homography, FINE, 0);
    this.#placement = measurePlacement(view, this.#recent, frame, homography);
    this.#alignment = alignment;
    this.#seenSeconds = this.#nowSeconds = timeSeconds;
  }

  get view(): LiveView {
    return this.#placement.view;
  }

  /** Where the object is, or should be by now. */
  get homography(): Matrix3 {
    const ahead = Math.min(this.lostSeconds, COAST_SECONDS);
    return multiply3(similarity(1, this.#velocity[0] * ahead, this.#velocity[1] * ahead), this.#placement.homography);
  }

  get likeness(): number {
    return this.#placement.likeness;
  }

  get alignment(): Alignment | undefined {
    return this.#alignment;
  }

  get lostSeconds(): number {
    return this.#nowSeconds - this.#seenSeconds;
  }

  get isInSight(): boolean {
    return this.lostSeconds < COAST_SECONDS + 1e-6;
  }

  get isForgotten(): boolean {
    return this.lostSeconds > SCAN_SECONDS;
  }

  /** The log-odds that the object is where it is said to be. */
  get evidence(): number {
    return (
      16 * (meritOf(this.#placement) - HOLD_MERIT) +
      1 +
      0.1 * (this.#alignment?.patches ?? 0) -
      (this.lostSeconds > 0 ? 2 : 0)
    );
  }

  /** Looks near the expected place. */
  follow(frame: Picture, timeSeconds: number): void {
    const wasLocked = this.#alignment !== undefined;
    this.#nowSeconds = timeSeconds;
    this.#alignment = undefined;
    const expected = this.homography;
    const direct = wasLocked ? this.view.align(frame, expected, 2) : undefined;
    if (isLocked(direct) && direct.share >= FIRM_SHARE) {
      this.#accept(measurePlacement(this.view, this.#recent, frame, direct.homography), direct, frame);
      return;
    }
    const near = correlateNear(this.view, this.#nextRivals(), this.#recent, frame, expected);
    const [placement, alignment] = this.#refined(near, frame, near.view === this.view ? direct : undefined);
    const floor = this.isInSight ? HOLD_MERIT : REFIND_MERIT;
    if (alignment || (meritOf(placement) >= floor && placement.likeness >= HOLD_LIKENESS))
      this.#accept(placement, alignment, frame);
  }

  /** Looks all over the frame for an object that is lost. */
  scan(frame: Picture): void {
    const rivals = this.#nextRivals();
    const templates = [this.view, ...rivals].map((view) => view.template(COARSE, frame));
    if (this.#lastLook) templates.push(this.#lastLook);
    for (const place of scanFrame(templates, frame, this.#placement.homography, this.view.learnt.thumbnail.hasColour)) {
      const [placement, alignment] = this.#refined(correlateNear(this.view, rivals, this.#recent, frame, place), frame);
      if (!alignment && Math.max(meritOf(placement), placement.likeness) < REFIND_MERIT) continue;
      this.#accept(placement, alignment, frame);
      this.#velocity = [0, 0];
      return;
    }
  }

  /** The other views take turns, so that a frame costs the same however many there are. */
  #nextRivals(): LiveView[] {
    const others = this.#views.filter((view) => view !== this.view);
    return others.slice(0, RIVAL_VIEWS).map(() => others[this.#turn++ % others.length]);
  }

  #refined(rough: Placement, frame: Picture, known?: Alignment): [Placement, Alignment | undefined] {
    const alignment = isLocked(known) ? known : rough.view.align(frame, rough.homography, 2);
    if (!isLocked(alignment)) return [rough, undefined];
    const fine = measurePlacement(rough.view, this.#recent, frame, alignment.homography);
    // Patches on one side of a turning object can agree on a homography that is wrong for the whole.
    return fine.likeness > rough.likeness - ALIGNMENT_SLACK ? [fine, alignment] : [rough, undefined];
  }

  #accept(placement: Placement, alignment: Alignment | undefined, frame: Picture): void {
    const elapsed = this.lostSeconds;
    const [from, to] = [this.#placement, placement].map(({ homography }) => transformPoint(homography, [0, 0]));
    if (elapsed > 0) {
      const trust = !this.isInSight ? 0 : alignment ? 1 : ROUGH_VELOCITY_TRUST;
      const blend = (axis: number): number =>
        (trust * (to[axis] - from[axis])) / elapsed + (trust && (1 - trust) * 0.5) * this.#velocity[axis];
      this.#velocity = [blend(0), blend(1)];
    }
    if (meritOf(placement) >= LEARN_MERIT) {
      this.#recent = blendCells(placement.cells, this.#recent, Math.exp(-Math.min(elapsed, 0.1) / MEMORY_SECONDS));
      if (!alignment && homographyZoom(placement.homography, [0, 0]) > 0 && meritOf(placement) >= REFIND_MERIT) {
        this.#lastLook = {
          ...placement.view.template(COARSE, frame),
          ...placement.view.cellsIn(frame, placement.homography, COARSE, 0),
        };
      }
    }
    this.#placement = placement;
    this.#alignment = alignment;
    this.#seenSeconds = this.#nowSeconds;
  }
}
