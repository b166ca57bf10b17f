//! Shuffled starts. The generator is written out here because a seed must give the same board in
//! every version, and the crate has no dependencies.

/// Deals a row's stones over its pits. Every pit gets one first, so that none starts empty.
pub(crate) fn deal(row: &mut [u16], stones_a_pit: u8, seed: u64) {
    let pits = row.len() as u64;
    // With one stone a pit, giving each one first would leave nothing to shuffle.
    let given = u16::from(stones_a_pit > 1);
    row.fill(given);
    let mut state = seed;
    for _ in 0..pits * u64::from(u16::from(stones_a_pit) - given) {
        row[(split_mix(&mut state) % pits) as usize] += 1;
    }
}

fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}
