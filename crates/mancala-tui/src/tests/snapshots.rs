use super::{Rig, SCREENS};

#[test]
fn every_screen_at_the_usual_size_and_the_smallest() {
    for (name, flags, keys) in SCREENS {
        let mut rig = Rig::with_saved_game(flags);
        let usual = rig.keys(keys).text();
        rig.resize(40, 12);
        let both = format!("{usual}\n\n{}", rig.text());
        assert_eq!(both.is_ascii(), name == "play_ascii", "{name}");
        insta::assert_snapshot!(name, both, name);
    }
}
