/** For each of `count` things, the number of the group that the links put it in. */
export function groupsOf(count: number, links: readonly (readonly [number, number])[]): number[] {
  let groups = Array.from({ length: count }, (_, i) => i);
  for (const [a, b] of links) {
    const [kept, gone] = [groups[a], groups[b]];
    if (kept !== gone) groups = groups.map((group) => (group === gone ? kept : group));
  }
  return groups;
}
