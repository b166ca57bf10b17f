//! By the browser's own `Intl`, so that a device downloads no tables for it.

use std::cmp::Ordering;

use js_sys::{Array, Date, JsString, Object, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type ListFormat;

    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &Object) -> ListFormat;

    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

pub fn list(locale: &str, items: &[String], is_a_choice: bool) -> String {
    let (options, kind) = (Object::new(), if is_a_choice { "disjunction" } else { "conjunction" });
    let _ = Reflect::set(&options, &"type".into(), &kind.into());
    let items = items.iter().map(|item| JsString::from(item.as_str())).collect();
    ListFormat::new(locale, &options).format(&items)
}

pub fn upper_case(locale: &str, text: &str) -> String {
    JsString::from(text).to_locale_upper_case(Some(locale)).into()
}

pub fn lower_case(locale: &str, text: &str) -> String {
    JsString::from(text).to_locale_lower_case(Some(locale)).into()
}

pub fn date(locale: &str, (year, month, day): (i16, u8, u8)) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let date = Date::new_with_year_month_day(year as u32, i32::from(month) - 1, day.into());
    date.to_locale_date_string(locale, &options).into()
}

pub fn compare(locale: &str, one: &str, other: &str) -> Ordering {
    let locales = Array::of1(&locale.into());
    JsString::from(one).locale_compare(other, &locales, &Object::new()).cmp(&0)
}
