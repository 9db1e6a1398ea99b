import { type Matrix3, multiply3, type Point, similarity, transformPoint } from '@viewsphere/core';
import type { CellMap } from '@viewsphere/kernels';
import type { LiveView } from '../live-view.ts';
import type { Picture } from '../picture.ts';
import { isLocked, type Sighting } from '../recognition/verification.ts';
import type { Alignment } from './alignment.ts';
import { correlateNear, handOver, measurePlacement, meritOf, type Placement, scanFrame } from './correlation.ts';
import { blendCells, COARSE, FINE, RIM_CELLS, type Template } from './template.ts';

/** An alignment this complete needs no correlation to back it. */
const FIRM_SHARE = 0.6;
/** The merit needed to go on following, to update the recent look, and to take up a place found by a scan. */
const HOLD_MERIT = 0.38;
const LEARN_MERIT = 0.4;
const REFIND_MERIT = 0.58;
/** However well the recent look fits, some learnt view must fit this well. */
const HOLD_LIKENESS = 0.22;
/** The recent look forgets with this time constant. */
const MEMORY_SECONDS = 0.2;
/** A lost object is still reported for this long, and sought by its look for this long. */
const COAST_SECONDS = 0.2;
const SCAN_SECONDS = 3;
const FAINT_LIKENESS = 0.28;
const SLOWING_SECONDS = 0.1;
const VOUCH_LIKENESS = 0.4;
const REFIND_LIKENESS = 0.45;
const BETTER_MARGIN = 0.12;
const UNVOUCHED_SECONDS = 1;
const FIRM_LIKENESS = 0.7;
const FIRM_RIVAL_PERIOD = 6;
const FIRM_CHECK_PERIOD = 3;
const UNRIVALLED_LIKENESS = 0.9;
const ALIGN_LIKENESS = 0.55;

const ALIGNMENT_SLACK = 0.03;
const ROUGH_VELOCITY_TRUST = 0.6;
/** How many other views are tried in one frame. */
const RIVAL_VIEWS = 2;

/** Follows one object from frame to frame. */
export class Follower {
  readonly views: readonly LiveView[];
  #placement: Placement;
  #alignment: Alignment | undefined;
  #recent: CellMap;
  /** The coarse look at the last sure sight, for scans. */
  #lastLook: Template | undefined;
  /** In pixels a second. */
  #velocity: Point = [0, 0];
  #seenSeconds: number;
  #movedSeconds: number;
  #vouchedSeconds: number;
  #nowSeconds: number;
  #turn = 0;
  #scans = 0;
  /** The last placement that a learnt view vouched for. */
  #sureHomography: Matrix3;
  #frames = 0;

  constructor(
    views: readonly LiveView[],
    sighting: Pick<Sighting, 'view' | 'homography' | 'alignment'>,
    frame: Picture,
    timeSeconds: number,
  ) {
    const { view, homography, alignment } = sighting;
    this.views = views;
    this.#placement = measurePlacement(view, undefined, frame, homography);
    this.#recent = this.#placement.cells;
    this.#sureHomography = homography;
    this.#alignment = alignment;
    this.#seenSeconds = this.#vouchedSeconds = this.#movedSeconds = this.#nowSeconds = timeSeconds;
  }

  get view(): LiveView {
    return this.#placement.view;
  }

  /** Where the object is, or should be by now. */
  get homography(): Matrix3 {
    // A lost object is taken to slow down, which errs less than keeping its speed.
    const elapsed = this.#nowSeconds - this.#movedSeconds;
    const ahead = SLOWING_SECONDS * Math.tanh(elapsed / SLOWING_SECONDS);
    return multiply3(similarity(1, this.#velocity[0] * ahead, this.#velocity[1] * ahead), this.#placement.homography);
  }

  get likeness(): number {
    return this.#placement.likeness;
  }

  get recentLikeness(): number {
    return this.#placement.recentLikeness;
  }

  get alignment(): Alignment | undefined {
    return this.#alignment;
  }

  get lostSeconds(): number {
    return this.#nowSeconds - this.#seenSeconds;
  }

  get isDoubtful(): boolean {
    return this.lostSeconds > 0 || this.#nowSeconds - this.#vouchedSeconds > COAST_SECONDS;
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
    this.#frames++;
    const wasLocked = this.#alignment !== undefined;
    this.#nowSeconds = timeSeconds;
    this.#alignment = undefined;
    const expected = this.homography;
    const direct = wasLocked ? this.view.align(frame, expected, 2) : undefined;
    if (isLocked(direct) && direct.share >= FIRM_SHARE && this.#holdFirmly(direct, frame)) return;
    const [placement, alignment] = this.#refined(
      correlateNear(this.view, this.#recent, frame, expected, this.#frames),
      frame,
      direct,
    );
    const isVouched = timeSeconds - this.#vouchedSeconds < UNVOUCHED_SECONDS;
    const floor = this.isInSight && isVouched ? HOLD_LIKENESS : VOUCH_LIKENESS;
    if (alignment || (meritOf(placement) >= HOLD_MERIT && placement.likeness >= floor))
      this.#accept(placement, alignment, frame);
    else if (this.isInSight && placement.recentLikeness >= FAINT_LIKENESS) this.#move(placement, undefined, frame);
    else return;
    this.#tryRivals(frame, placement.likeness < ALIGN_LIKENESS ? RIVAL_VIEWS : this.#frames % 2);
  }

  /** Takes an alignment as it is, unless the whole no longer looks like the view. That is checked on some frames only. */
  #holdFirmly(alignment: Alignment, frame: Picture): boolean {
    const { homography } = alignment;
    const isChecked = this.#frames % FIRM_CHECK_PERIOD === 0 || this.likeness < FIRM_LIKENESS + 0.08;
    const placement = isChecked
      ? measurePlacement(this.view, this.#recent, frame, homography)
      : { ...this.#placement, homography };
    if (placement.likeness < FIRM_LIKENESS) return false;
    this.#accept(placement, alignment, frame);
    if (this.#frames % FIRM_RIVAL_PERIOD === 0 && placement.likeness < UNRIVALLED_LIKENESS) this.#tryRivals(frame, 1);
    return true;
  }

  /** Looks all over the frame for an object that is lost. */
  scan(frame: Picture): void {
    const views = [this.view, ...this.#nextRivals(RIVAL_VIEWS)];
    const templates = views.map((view) => view.template(COARSE, frame));
    if (this.#lastLook) templates.push(this.#lastLook);
    const shape = this.#scans++ % 2 === 0 ? this.#placement.homography : this.#sureHomography;
    const places = scanFrame(templates, frame, shape, this.view.learnt.thumbnail.hasColour);
    for (const { template, homography } of places) {
      const view = views[template] ?? this.view;
      const recent =
        view === this.view
          ? this.#recent
          : blendCells(view.cellsIn(frame, homography, FINE, RIM_CELLS), view.template(FINE, frame), 1);
      const [placement, alignment] = this.#refined(correlateNear(view, recent, frame, homography, 0), frame);
      const needed = this.lostSeconds > 0 ? REFIND_LIKENESS : this.likeness + BETTER_MARGIN;
      if (!alignment && Math.max(view === this.view ? 0 : 0, placement.likeness) < Math.max(REFIND_LIKENESS, needed))
        continue;
      this.#accept(placement, alignment, frame);
      this.#velocity = [0, 0];
      return;
    }
  }

  /** Tries another view at a place that a 3D pose predicts for it. */
  offer(other: LiveView, homography: Matrix3, frame: Picture): void {
    const alignment = other.align(frame, homography, 2);
    if (!alignment || alignment.followed.from.length <= (this.#alignment?.followed.from.length ?? 0)) return;
    const placement = measurePlacement(other, undefined, frame, alignment.homography);
    if (isLocked(alignment) || placement.likeness > this.likeness)
      this.#changeView(placement, isLocked(alignment) ? alignment : undefined);
  }

  #tryRivals(frame: Picture, count: number): void {
    for (const other of this.#nextRivals(count)) {
      const homography = handOver(this.#placement, other, frame);
      if (homography) this.#changeView(...this.#refined(measurePlacement(other, undefined, frame, homography), frame));
    }
  }

  #changeView(placement: Placement, alignment: Alignment | undefined): void {
    // The recent look starts afresh, since the two views' grids differ.
    this.#recent = placement.cells;
    this.#placement = { ...placement, recentLikeness: this.recentLikeness };
    this.#alignment = alignment;
    if (alignment) this.#seenSeconds = this.#vouchedSeconds = this.#movedSeconds = this.#nowSeconds;
  }

  /** The other views take turns, so that a frame costs the same however many there are. */
  #nextRivals(count: number): LiveView[] {
    const others = this.views.filter((view) => view !== this.view);
    return others.slice(0, count).map(() => others[this.#turn++ % others.length]);
  }

  #refined(rough: Placement, frame: Picture, known?: Alignment): [Placement, Alignment | undefined] {
    const isWorthTrying =
      rough.likeness >= ALIGN_LIKENESS
        ? this.#frames % 2 === 0 || rough.likeness >= FIRM_LIKENESS
        : this.lostSeconds > 0 && !this.isInSight && rough.likeness >= HOLD_LIKENESS;
    const alignment = isLocked(known) || !isWorthTrying ? known : rough.view.align(frame, rough.homography, 1);
    if (!isLocked(alignment)) return [rough, undefined];
    const fine = measurePlacement(rough.view, this.#recent, frame, alignment.homography);
    // Patches on one side of a turning object can agree on a homography that is wrong for the whole.
    return meritOf(fine) > meritOf(rough) - ALIGNMENT_SLACK ? [fine, alignment] : [rough, undefined];
  }

  #accept(placement: Placement, alignment: Alignment | undefined, frame: Picture): void {
    this.#move(placement, alignment, frame);
    this.#seenSeconds = this.#nowSeconds;
  }

  #move(placement: Placement, alignment: Alignment | undefined, frame: Picture): void {
    const elapsed = this.#nowSeconds - this.#movedSeconds;
    const [from, to] = [this.#placement, placement].map(({ homography }) => transformPoint(homography, [0, 0]));
    if (elapsed > 0) {
      const trust = !this.isInSight ? 0 : alignment ? 1 : ROUGH_VELOCITY_TRUST;
      const blend = (axis: number): number =>
        (trust * (to[axis] - from[axis])) / elapsed + (trust && (1 - trust) * 0.5) * this.#velocity[axis];
      this.#velocity = [blend(0), blend(1)];
    }
    const merit = meritOf(placement);
    if (alignment || placement.likeness >= VOUCH_LIKENESS) this.#vouchedSeconds = this.#nowSeconds;
    if (placement.likeness >= FIRM_LIKENESS) this.#sureHomography = placement.homography;
    if (
      placement.cells !== this.#placement.cells &&
      (alignment || placement.recentLikeness >= LEARN_MERIT || placement.view !== this.view)
    ) {
      this.#recent = blendCells(placement.cells, this.#recent, Math.exp(-Math.min(elapsed, 0.1) / MEMORY_SECONDS));
    }
    if (this.#frames % 4 === 0 && merit >= REFIND_MERIT) {
      const { view, homography } = placement;
      this.#lastLook = { ...view.template(COARSE, frame), ...view.cellsIn(frame, homography, COARSE, 0) };
    }
    this.#placement = placement;
    this.#alignment = alignment;
    this.#movedSeconds = this.#nowSeconds;
  }
}
