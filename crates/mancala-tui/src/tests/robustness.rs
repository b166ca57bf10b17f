use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use ratatui::layout::Position;

use super::{Rig, SCREENS};
use crate::message::Message;

#[test]
fn every_screen_is_drawn_at_any_size() {
    for (name, flags, keys) in SCREENS {
        let mut rig = Rig::with_saved_game(flags);
        rig.keys(keys);
        let widths = [1, 2, 39, 40, 41, 47, 55, 59, 60, 71, 76, 80, 101, 102, 131];
        let sizes = widths.into_iter().flat_map(|width| {
            [1, 11, 12, 13, 15, 17, 19, 21, 24, 27, 33].map(|height| (width, height))
        });
        for (width, height) in sizes.chain([(500, 150), (500, 12), (40, 150), (1, 150), (500, 1)]) {
            rig.resize(width, height);
            let is_too_small = width < 40 || height < 12;
            assert_eq!(rig.targets().is_empty(), is_too_small, "{name} at {width}x{height}");
        }
        rig.resize(39, 11);
        rig.shows("at least 40x12");
    }
}

#[test]
fn no_input_breaks_the_app_or_its_saves() {
    let keys: Vec<char> =
        "0123456789123456\n\n\n\n<<>>^^__~abcdefgimnoprstuvwxy?+[]".chars().collect();
    for (seed, (_, flags, opening)) in (0..).zip(SCREENS) {
        let (mut rig, mut random) =
            (Rig::with_saved_game(flags), Xoshiro256PlusPlus::seed_from_u64(seed));
        rig.keys(opening);
        for _ in 0..500 {
            rig.now += Duration::from_millis(random.random_range(0..700));
            let at = Position::new(
                random.random_range(0..=rig.size.width),
                random.random_range(0..=rig.size.height),
            );
            match random.random_range(0..20) {
                0 => rig.resize(random.random_range(30..130), random.random_range(8..45)),
                1 | 2 => rig.send(Message::Click(at)),
                3 => rig.send(Message::Point(at)),
                4..=7 => rig.job.take().into_iter().for_each(|job| rig.run(job, 1_000)),
                _ => rig.press(*keys.choose(&mut random).unwrap()),
            }
            assert!(!rig.text().trim().is_empty());
        }
        assert!(mancala_core::Record::read_all(rig.saved().as_bytes()).is_ok());
        assert_eq!(rig.store.settings().1, None);
    }
}
