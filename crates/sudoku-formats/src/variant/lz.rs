//! lz-string in base 64, the packing of f-puzzles links.
//!
//! The `lz-str` crate cannot stop at a limit, and a link of some kilobytes can unpack to gigabytes.

use std::collections::HashMap;

use super::parts::{Reading, require};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Enough for a 100×100 grid with a region and pencil marks in every cell.
const MOST_UNITS: usize = 4 << 20;

/// The codes that come before an 8-bit and a 16-bit unit, and the one that ends the text.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

fn width(table_size: usize) -> u32 {
    usize::BITS - table_size.leading_zeros()
}

pub(crate) fn unpack(payload: &str) -> Reading<String> {
    let sextets = payload.bytes().map_while(|byte| ALPHABET.iter().position(|&symbol| symbol == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let damaged = "the link is damaged or cut short";
    let mut read = |width: u32| {
        (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place)).ok_or(damaged)
    };
    // Each entry is a range of the text so far.
    let (mut text, mut table, mut previous) = (Vec::<u16>::new(), vec![0..0; END + 1], None);
    loop {
        let start = text.len();
        match (read(width(table.len()))?, previous) {
            (END, _) => return Ok(String::from_utf16_lossy(&text)),
            (code @ (NARROW | WIDE), _) => {
                text.push(read(if code == NARROW { 8 } else { 16 })? as u16);
                table.push(start..start + 1);
            }
            (code, _) if code < table.len() => text.extend_from_within(table[code].clone()),
            (code, Some(previous)) if code == table.len() => {
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
            _ => return Err(damaged.into()),
        }
        require(text.len() <= MOST_UNITS, "the link unpacks to more than the limit of 4 million characters")?;
        table.extend(previous.replace(start).map(|previous| previous..start + 1));
    }
}

pub(crate) fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    // Each string's code, by the code of all but its last unit, and that unit. `END` stands for none before.
    let (mut table, mut bits) = (HashMap::<(usize, u16), usize>::new(), Vec::new());
    let mut write = |number: usize, width: u32| bits.extend((0..width).map(|place| number >> place & 1));
    // The size of the reader's table.
    let (mut size, mut previous, mut rest) = (END + 1, None, &units[..]);
    while let [first, after @ ..] = rest {
        let known = table.get(&(END, *first)).copied();
        // The reader can take the entry that this step adds.
        if let Some(previous) = previous {
            table.insert((previous, *first), size + usize::from(known.is_none()));
        }
        let mut code = known.unwrap_or(size);
        rest = after;
        if known.is_some() {
            while let Some(&longer) = rest.first().and_then(|&unit| table.get(&(code, unit))) {
                (code, rest) = (longer, &rest[1..]);
            }
            write(code, width(size));
        } else {
            let (kind, unit_width) = if *first < 256 { (NARROW, 8) } else { (WIDE, 16) };
            write(kind, width(size));
            write(usize::from(*first), unit_width);
            table.insert((END, *first), size);
            size += 1;
        }
        size += usize::from(previous.replace(code).is_some());
    }
    write(END, width(size));
    bits.resize((bits.len() + 1).next_multiple_of(6), 0);
    let symbol = |bits: &[usize]| char::from(ALPHABET[bits.iter().fold(0, |sextet, bit| sextet << 1 | bit)]);
    let payload: String = bits.chunks(6).map(symbol).collect();
    let padding = payload.len().next_multiple_of(4) - payload.len();
    payload + &"=".repeat(padding)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_survives_packing() {
        for text in ["", "a", "aaaaaaaaaa", "abababab cabcab", "数独 é 🙂🙂🙂", &"{\"size\":9}".repeat(500)]
        {
            assert_eq!(unpack(&pack(text)).unwrap(), text);
        }
        // Every f-puzzles link starts so.
        assert!(pack("{\"size\":9,\"title\":\"x\"}").starts_with("N4IgzglgXgpiBcBOANCA"));
    }

    #[test]
    fn a_cut_link_and_a_bomb_are_refused() {
        let payload = pack(&"abc".repeat(100));
        assert!(unpack(&payload[..payload.len() / 2]).unwrap_err().0.contains("cut short"));
        assert!(unpack(&pack(&"a".repeat(MOST_UNITS + 1))).unwrap_err().0.contains("limit"));
    }
}
