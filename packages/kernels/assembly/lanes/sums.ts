/** The sums of the lanes of four vectors, as one vector. `Lane` is `i32` or `f32`. */
@inline
export function sumEach<Lane>(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = v128.add<Lane>(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = v128.add<Lane>(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return v128.add<Lane>(v128.shuffle<i32>(ab, cd, 0, 1, 4, 5), v128.shuffle<i32>(ab, cd, 2, 3, 6, 7));
}

@inline
export function sumLanes<Lane extends number>(v: v128): Lane {
  const pairs = v128.add<Lane>(v, v128.shuffle<i32>(v, v, 2, 3, 0, 1));
  return <Lane>(v128.extract_lane<Lane>(pairs, 0) + v128.extract_lane<Lane>(pairs, 1));
}
