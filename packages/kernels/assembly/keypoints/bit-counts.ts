/** Adds each descriptor's bits to the 256 byte counters of its owner. An owner of −1 is skipped. */
export function countBits(descriptors: usize, owners: usize, total: i32, counters: usize): void {
  const spread = i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  for (let i = 0; i < total; i++, descriptors += 32) {
    const owner = load<i32>(owners + 4 * i);
    if (owner < 0) continue;
    for (let part = 0; part < 16; part++) {
      const set = v128.and(i8x16.swizzle(v128.load16_splat(descriptors + 2 * part), spread), bits);
      const at = counters + 256 * owner + 16 * part;
      v128.store(at, i8x16.add_sat_u(v128.load(at), i8x16.min_u(set, i8x16.splat(1))));
    }
  }
}

/** Turns counters into classes. `limits` holds two bytes a class: its samples, and the majority that is reliable. */
export function mergeCounts(counters: usize, limits: usize, count: i32, classes: usize): void {
  for (let i = 0; i < count; i++, classes += 64, limits += 2) {
    for (let part = 0; part < 16; part++, counters += 16) {
      const ones = v128.load(counters);
      const zeros = i8x16.sub(v128.load8_splat(limits), ones);
      const reliable = i8x16.ge_u(i8x16.max_u(ones, zeros), v128.load8_splat(limits, 1));
      store<u16>(classes + 2 * part, i8x16.bitmask(i8x16.gt_u(ones, zeros)));
      store<u16>(classes + 2 * part, i8x16.bitmask(reliable), 32);
    }
  }
}
