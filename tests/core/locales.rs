//! The message templates in `www/locales`.

use std::collections::{BTreeMap, BTreeSet};

use crate::{path, read, sources};

fn locale(name: &str) -> BTreeMap<String, String> {
    let part =
        |part| serde_json::from_str::<BTreeMap<_, _>>(&read(&format!("www/locales/{part}/{name}.json"))).unwrap();
    ["player", "page"].into_iter().flat_map(part).collect()
}

#[test]
fn chinese_has_every_string_with_the_same_fields() {
    let fields = |name| {
        let slots = |template: &str| -> BTreeSet<String> {
            template.split('{').skip(1).map(|slot| slot.split(['|', '}']).next().unwrap().to_owned()).collect()
        };
        locale(name).into_iter().map(|(kind, template)| (kind, slots(&template))).collect::<Vec<_>>()
    };
    let (english, chinese) = (fields("en"), fields("zh-CN"));
    for (english, chinese) in english.iter().zip(&chinese) {
        assert_eq!(english, chinese);
    }
    assert_eq!(english.len(), chinese.len());
}

#[test]
fn every_message_in_the_source_has_a_template_and_every_template_is_used() {
    let (english, source) = (locale("en"), sources(&path("src")) + &sources(&path("www")));
    let groups: BTreeSet<_> = english.keys().filter_map(|kind| Some(kind.split_once('.')?.0)).collect();
    for quoted in source.split('"') {
        let is_kind = quoted.split_once('.').is_some_and(|(group, name)| {
            let is_word =
                !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase() || b"-.".contains(&byte));
            groups.contains(group) && is_word && !["css", "peelback"].contains(&name)
        });
        assert!(!is_kind || english.contains_key(quoted), "{quoted} has no template");
    }
    for kind in english.keys() {
        let is_built_at_runtime =
            kind.match_indices(['.', '-']).any(|(at, _)| source.contains(&format!("`{}${{", &kind[..=at])));
        assert!(is_built_at_runtime || source.contains(&format!("\"{kind}\"")), "{kind} is not used");
    }
}
