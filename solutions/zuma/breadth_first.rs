// Breadth-first search that inserts a ball anywhere. It drops a state only when some colour in the row
// has fewer than three balls left in all.
use std::collections::HashSet;
use std::io::{self, Read};

fn after_inserting(row: &[u8], mut at: usize, ball: u8) -> Vec<u8> {
    let mut row = [&row[..at], &[ball], &row[at..]].concat();
    while let Some(&colour) = row.get(at) {
        let first = at - row[..at].iter().rev().take_while(|&&other| other == colour).count();
        let end = at + row[at..].iter().take_while(|&&other| other == colour).count();
        if end - first < 3 {
            break;
        }
        row.drain(first..end);
        at = first;
    }
    row
}

fn is_hopeless(row: &[u8], hand: &[u8]) -> bool {
    b"RYBGW".iter().any(|colour| {
        row.contains(colour) && row.iter().chain(hand).filter(|&ball| ball == colour).count() < 3
    })
}

fn fewest_moves(row: Vec<u8>, mut hand: Vec<u8>) -> Option<usize> {
    hand.sort_unstable();
    let most = hand.len();
    let mut states = HashSet::from([(row, hand)]);
    for moves in 1..=most {
        let mut next_states = HashSet::new();
        for (row, hand) in states.iter().filter(|(row, hand)| !is_hopeless(row, hand)) {
            for (index, &ball) in hand.iter().enumerate() {
                let rest = [&hand[..index], &hand[index + 1..]].concat();
                // The very last ball is of use only if it completes a run.
                for at in (0..=row.len()).filter(|&at| moves < most || row[at..].starts_with(&[ball, ball])) {
                    let next = after_inserting(row, at, ball);
                    if next.is_empty() {
                        return Some(moves);
                    }
                    // One more move can clear only a row whose ends have the same colour.
                    if rest.len() > 1 || next.first() == next.last() {
                        next_states.insert((next, rest.clone()));
                    }
                }
            }
        }
        states = next_states;
    }
    None
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let words: Vec<&str> = input.split_whitespace().collect();
    let moves = fewest_moves(words[0].into(), words[1].into());
    println!("{}", moves.map_or(-1, |count| count as i32));
    Ok(())
}
