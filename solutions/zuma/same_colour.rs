// Wrong: a breadth-first search that inserts a ball only beside one of its own colour. On RRWWRRBBRR with WB
// the only way to win is to split a pair of R with the B.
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

fn fewest_moves(row: Vec<u8>, mut hand: Vec<u8>) -> Option<usize> {
    hand.sort_unstable();
    let mut states = HashSet::from([(row, hand.clone())]);
    for moves in 1..=hand.len() {
        let mut next_states = HashSet::new();
        for (row, hand) in &states {
            for (index, &ball) in hand.iter().enumerate() {
                let rest = [&hand[..index], &hand[index + 1..]].concat();
                for at in (0..row.len()).filter(|&at| row[at] == ball) {
                    let next = after_inserting(row, at, ball);
                    if next.is_empty() {
                        return Some(moves);
                    }
                    next_states.insert((next, rest.clone()));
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
