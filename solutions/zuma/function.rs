// A bare function, as LeetCode has it. It tries every insertion, with one more ball each time.
impl Solution {
    pub fn find_min_step(board: String, hand: String) -> i32 {
        let mut hand = hand.into_bytes();
        hand.sort_unstable();
        let enough = |&moves: &usize| can_clear(board.as_bytes(), &hand, moves, &mut HashSet::new());
        (1..=hand.len()).find(enough).map_or(-1, |moves| moves as i32)
    }
}

fn can_clear(row: &[u8], hand: &[u8], moves: usize, tried: &mut HashSet<Vec<u8>>) -> bool {
    if row.is_empty() {
        return true;
    }
    if is_hopeless(row, hand, moves) || !tried.insert([row, hand].join(&b' ')) {
        return false;
    }
    (0..hand.len()).filter(|&ball| ball == 0 || hand[ball - 1] != hand[ball]).any(|ball| {
        let rest = [&hand[..ball], &hand[ball + 1..]].concat();
        (0..=row.len())
            .filter(|&at| moves > 1 || row[at..].starts_with(&[hand[ball]; 2]))
            .any(|at| can_clear(&collapsed(row, at, hand[ball]), &rest, moves - 1, tried))
    })
}

/// Each colour in the row must be made up to three balls, and the last move must reach both ends.
fn is_hopeless(row: &[u8], hand: &[u8], moves: usize) -> bool {
    let mut needed = 0;
    for colour in b"RYBGW".iter().filter(|colour| row.contains(colour)) {
        let count = |balls: &[u8]| balls.iter().filter(|&ball| ball == colour).count();
        if count(row) + count(hand) < 3 {
            return true;
        }
        needed += 3usize.saturating_sub(count(row));
    }
    moves < needed.max(1) || (moves == 1 && row.first() != row.last())
}

fn collapsed(row: &[u8], at: usize, ball: u8) -> Vec<u8> {
    let mut row = [&row[..at], &[ball], &row[at..]].concat();
    while let Some(first) = row.windows(3).position(|three| three[0] == three[1] && three[1] == three[2]) {
        let length = row[first..].iter().take_while(|&&other| other == row[first]).count();
        row.drain(first..first + length);
    }
    row
}
